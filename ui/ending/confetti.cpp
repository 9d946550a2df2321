#include "ending/confetti.h"

#include "rules/random.h"
#include "theme/page_art.h"
#include "theme/theme.h"

#include <QPainterPath>

namespace seabattle {

Confetti::Confetti(QWidget* page) : QWidget(page) {
    setObjectName("confetti");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(1800);
    m_fall.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&Confetti::update));
    lower();
    hide();
}

void Confetti::scatter(bool animated) {
    if (isHidden() && animated)
        m_fall.start();
    show();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int piecesAtASide = 17;
    const double left =
        m_fall.state() == QAbstractAnimation::Running ? 1 - m_fall.currentValue().toDouble() : 0;
    const double size = theme::zoomed(9);
    const std::array colours{theme::ink, theme::redPen, theme::greenPen, theme::heat};
    QPainterPath streamer({-size, 0});
    streamer.cubicTo({-size / 3, -1.8 * size}, {size / 3, 1.8 * size}, {size, 0});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(7);
    for (int piece = 0; piece < 2 * piecesAtASide; ++piece) {
        // The middle is left to the headline.
        const double inset =
            0.01 + 0.3 * (piece % piecesAtASide + random.fraction()) / piecesAtASide;
        const double rest = size + (height() - 2 * size) * random.fraction();
        const double drop = (1 + random.fraction()) * height();
        const double angle = 360 * random.fraction();
        painter.resetTransform();
        painter.translate(width() * (piece < piecesAtASide ? inset : 1 - inset),
                          rest - left * drop);
        painter.rotate(angle + 400 * left);
        if (piece % 2 == 0)
            drawStar(painter, {}, size, 0, true);
        else
            painter.strokePath(streamer,
                               QPen(random.pick(colours), 2.5, Qt::SolidLine, Qt::RoundCap));
    }
}

} // namespace seabattle
