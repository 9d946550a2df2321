#include "theme/ship_art.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

void drawTurret(QPainter& painter, double x, double facing) {
    for (const double y : {0.455, 0.545})
        painter.drawLine(QPointF(x, y), QPointF(x + 0.29 * facing, y));
    painter.drawEllipse(QPointF(x, 0.5), 0.135, 0.135);
}

void drawDeckhouse(QPainter& painter, double x) {
    painter.drawRoundedRect(QRectF(x - 0.33, 0.33, 0.66, 0.34), 0.09, 0.09);
    painter.setBrush(painter.pen().color());
    painter.drawEllipse(QPointF(x, 0.5), 0.12, 0.07);
    painter.setBrush(theme::page);
}

QPainterPath seaHull(int decks) {
    const double bow = decks - 0.07;
    const double shoulder = bow - (decks == 1 ? 0.55 : 0.7);
    QPainterPath hull({0.22, 0.215});
    hull.lineTo(shoulder, 0.2);
    hull.quadTo(bow - 0.2, 0.21, bow, 0.5);
    hull.quadTo(bow - 0.2, 0.79, shoulder, 0.8);
    hull.lineTo(0.22, 0.785);
    hull.quadTo(0.07, 0.5, 0.22, 0.215);
    return hull;
}

void drawGuns(QPainter& painter, int decks) {
    drawTurret(painter, decks - (decks == 1 ? 0.57 : 0.63), 1);
    if (decks > 1)
        drawTurret(painter, 0.6, -1);
    for (int deck = 1; deck < decks - 1; ++deck)
        drawDeckhouse(painter, deck + 0.5);
}

void drawSail(QPainter& painter, QPointF centre) {
    QPainterPath sail(centre + QPointF(-0.09, -0.23));
    sail.quadTo(centre + QPointF(0.2, -0.1), centre + QPointF(0.2, 0.13));
    sail.lineTo(centre + QPointF(-0.09, 0.13));
    sail.closeSubpath();
    painter.drawPath(sail);
    painter.drawLine(centre + QPointF(-0.09, -0.23), centre + QPointF(-0.09, 0.23));
}

} // namespace

const ShipArt seaShipArt{seaHull, drawGuns, drawSail};

} // namespace seabattle
