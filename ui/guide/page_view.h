#pragma once

#include "board/still_board.h"
#include "guide/guide.h"

#include <QLabel>

namespace seabattle {

/// A page of the guide: its picture beside its numbered points.
class PageView : public QWidget {
    Q_OBJECT

public:
    explicit PageView(QWidget* parent);

    void showPage(Topic topic, const Choices& choices);
    void showFigure(const QString& sentence) { m_figure->setText(sentence); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    StillBoard* m_board;
    std::array<QWidget*, 4> m_numbers{};
    std::array<QLabel*, 4> m_points{};
    QLabel* m_figure;
};

} // namespace seabattle
