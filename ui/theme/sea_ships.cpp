#include "theme/ship_art.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

bool isCarrier(ShipClass shipClass) {
    return shipClass == ShipClass::Carrier || shipClass == ShipClass::AircraftCarrier;
}

void drawTurret(QPainter& painter, double x, double facing, int barrels) {
    for (int barrel = 0; barrel < barrels; ++barrel) {
        const double y = 0.5 + 0.085 * (barrel - (barrels - 1) / 2.0);
        painter.drawLine(QPointF(x, y), QPointF(x + 0.35 * facing, y));
    }
    const double radius = 0.08 + 0.027 * barrels;
    QPainterPath house({x - radius * facing, 0.5 - radius});
    house.cubicTo(x + 1.6 * radius * facing, 0.5 - 1.3 * radius, x + 1.6 * radius * facing,
                  0.5 + 1.3 * radius, x - radius * facing, 0.5 + radius);
    house.closeSubpath();
    painter.drawPath(house);
}

void drawSolid(QPainter& painter, const QPainterPath& path) {
    painter.fillPath(path, painter.pen().color());
}

void drawFunnel(QPainter& painter, double x) {
    painter.drawEllipse(QPointF(x, 0.5), 0.135, 0.105);
    QPainterPath mouth;
    mouth.addEllipse(QPointF(x, 0.5), 0.075, 0.05);
    drawSolid(painter, mouth);
}

void drawBridge(QPainter& painter, double x, double half) {
    painter.drawPolygon(QPolygonF({{x, 0.5 - half},
                                   {x + 0.24, 0.5 - half},
                                   {x + 0.38, 0.5 - half / 2},
                                   {x + 0.38, 0.5 + half / 2},
                                   {x + 0.24, 0.5 + half},
                                   {x, 0.5 + half}}));
}

void drawPlane(QPainter& painter, QPointF at) {
    QPainterPath plane;
    plane.addPolygon(QPolygonF({{0.2, 0},
                                {0.05, -0.04},
                                {-0.06, -0.19},
                                {-0.06, -0.04},
                                {-0.19, -0.09},
                                {-0.16, 0},
                                {-0.19, 0.09},
                                {-0.06, 0.04},
                                {-0.06, 0.19},
                                {0.05, 0.04}})
                         .translated(at));
    drawSolid(painter, plane);
}

QPainterPath seaHull(ShipClass shipClass, int decks) {
    const double bow = decks - 0.07;
    QPainterPath hull;
    if (isCarrier(shipClass)) {
        hull.addPolygon(QPolygonF({{0.15, 0.22},
                                   {0.75, 0.2},
                                   {1, 0.1},
                                   {bow - 1.7, 0.1},
                                   {bow - 1.4, 0.22},
                                   {bow - 0.15, 0.3},
                                   {bow, 0.5},
                                   {bow - 0.15, 0.7},
                                   {bow - 1.4, 0.78},
                                   {bow - 1.7, 0.9},
                                   {1, 0.9},
                                   {0.75, 0.8},
                                   {0.15, 0.78}}));
    } else if (shipClass == ShipClass::Submarine) {
        hull.moveTo(0.12, 0.28);
        hull.lineTo(0.34, 0.44);
        hull.quadTo(0.7, 0.27, 1.25, 0.27);
        hull.lineTo(bow - 0.5, 0.27);
        hull.cubicTo(bow + 0.14, 0.3, bow + 0.14, 0.7, bow - 0.5, 0.73);
        hull.lineTo(1.25, 0.73);
        hull.quadTo(0.7, 0.73, 0.34, 0.56);
        hull.lineTo(0.12, 0.72);
    } else {
        const double half = std::min(0.37, 0.15 + 0.05 * decks);
        const double shoulder = bow - std::min(1.4, 0.36 * decks);
        hull.moveTo(0.28, 0.5 - half);
        hull.lineTo(shoulder, 0.5 - half);
        hull.quadTo((shoulder + 2 * bow) / 3, 0.53 - half, bow, 0.5);
        hull.quadTo((shoulder + 2 * bow) / 3, 0.47 + half, shoulder, 0.5 + half);
        hull.lineTo(0.28, 0.5 + half);
        hull.cubicTo(0.05, 0.5 + half, 0.05, 0.5 - half, 0.28, 0.5 - half);
    }
    hull.closeSubpath();
    return hull;
}

/// A battleship, or with more decks a flagship, which has a funnel or a turret for each.
void drawHeavyGuns(QPainter& painter, int decks) {
    const int extra = decks - 4;
    drawTurret(painter, 0.65, -1, 3);
    if (extra > 0)
        drawTurret(painter, 1.3, -1, 3);
    const double start = extra > 0 ? 1.65 : 0.98;
    const double bridge = decks - 2.15;
    painter.drawRoundedRect(QRectF(start, 0.28, bridge - start + 0.2, 0.44), 0.14, 0.14);
    for (int funnel = 0; start + 0.45 + 0.35 * funnel < bridge; ++funnel)
        drawFunnel(painter, start + 0.27 + 0.35 * funnel);
    drawBridge(painter, bridge, 0.25);
    drawTurret(painter, decks - 0.85, 1, 3);
    drawTurret(painter, decks - 1.43, 1, 3);
}

void drawSeaFittings(QPainter& painter, ShipClass shipClass, int decks) {
    if (isCarrier(shipClass)) {
        for (int dash = 1; dash < 3 * decks - 1; ++dash)
            painter.drawLine(QLineF(dash / 3.0, 0.44, dash / 3.0 + 0.15, 0.44));
        painter.drawRoundedRect(QRectF(decks - 2.6, 0.64, 0.7, 0.19), 0.05, 0.05);
        for (const QPointF plane : {QPointF(1.3, 0.68), {1.85, 0.68}, {decks - 1.05, 0.46}})
            drawPlane(painter, plane);
    } else if (shipClass == ShipClass::Submarine) {
        painter.drawEllipse(QPointF(decks - 1.25, 0.5), 0.32, 0.12);
        for (const double x : {1.0, decks - 1.17, decks - 0.5})
            painter.drawEllipse(QPointF(x, 0.5), 0.045, 0.045);
    } else if (decks == 1) {
        drawBridge(painter, 0.3, 0.09);
    } else if (decks == 2) {
        drawFunnel(painter, 0.55);
        drawBridge(painter, 0.8, 0.15);
        drawTurret(painter, 1.38, 1, 1);
    } else if (decks == 3) {
        drawTurret(painter, 0.62, -1, 2);
        drawFunnel(painter, 1.05);
        drawFunnel(painter, 1.4);
        drawBridge(painter, 1.63, 0.19);
        drawTurret(painter, 2.27, 1, 2);
    } else {
        drawHeavyGuns(painter, decks);
    }
}

void drawDeckGun(QPainter& painter, QPointF centre) {
    painter.drawLine(centre, centre + QPointF(0.2, -0.2));
    painter.drawEllipse(centre, 0.14, 0.14);
}

} // namespace

const ShipArt seaShipArt{seaHull, drawSeaFittings, drawDeckGun};

} // namespace seabattle
