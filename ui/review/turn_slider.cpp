#include "review/turn_slider.h"

#include "theme/colours.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace seabattle {

TurnSlider::TurnSlider(int turns, QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setObjectName("turn");
    setRange(0, turns);
    setValue(turns);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &QSlider::actionTriggered, this, [this] {
        setSliderPosition(stopFrom(sliderPosition(), sliderPosition() < value() ? -1 : 1));
    });
}

void TurnSlider::setGrades(std::map<int, Grade> grades) {
    m_grades = std::move(grades);
    update();
}

void TurnSlider::setSkipped(std::set<int> turns) {
    m_skipped = std::move(turns);
    setValue(stopFrom(value(), 1));
}

int TurnSlider::stopFrom(int turn, int step) const {
    while (m_skipped.contains(turn))
        turn += step;
    return turn < 0 ? stopFrom(0, 1) : turn;
}

void TurnSlider::paintEvent(QPaintEvent* event) {
    QStyleOptionSlider option;
    initStyleOption(&option);
    const int handle =
        style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
    // Good turns are dots under the line. Poor ones stand over it, the worst the tallest.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    for (const auto& [turn, grade] : m_grades) {
        const double x =
            handle / 2.0 + QStyle::sliderPositionFromValue(0, maximum(), turn, width() - handle);
        const int faults = static_cast<int>(grade) - static_cast<int>(Grade::Good);
        if (faults > 0) {
            painter.setPen(
                QPen(grade == Grade::Doubtful ? theme::faintPencil : theme::redPen, 2.5));
            painter.drawLine(QLineF(x, middle - 6, x, (middle - 6) * (3 - faults) / 3));
        } else if (grade != Grade::Forced) {
            painter.setPen(QPen(theme::greenPen, 3.5, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(QPointF(x, middle + 9));
        }
    }
    painter.end();
    QSlider::paintEvent(event);
}

} // namespace seabattle
