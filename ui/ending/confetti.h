#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace seabattle {

/// Stars and streamers that fall into the top of a page, and then lie still.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* page);

    /// Does nothing if it is already in sight.
    void scatter(bool animated);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_fall;
};

} // namespace seabattle
