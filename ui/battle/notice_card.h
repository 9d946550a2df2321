#pragma once

#include "text/notices.h"
#include <QLabel>

namespace seabattle {

/// A slip of yellow paper with the piece that a notice is about. Hidden when there is none.
class NoticeCard : public QWidget {
    Q_OBJECT

public:
    explicit NoticeCard(QWidget* parent);

    void showNotices(const std::vector<Notice>& notices);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PieceKind m_kind = PieceKind::Mine;
    QLabel* m_text;
};

} // namespace seabattle
