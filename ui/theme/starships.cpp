#include "theme/ship_art.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

/// The upper half of an outline, from the stern to the bow, and its mirror image below.
QPainterPath withBothSides(const QPolygonF& upper) {
    QPolygonF outline = upper;
    std::for_each(upper.rbegin(), upper.rend(),
                  [&](QPointF point) { outline << QPointF(point.x(), 1 - point.y()); });
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QPainterPath starHull(ShipClass shipClass, int decks) {
    const double bow = decks - 0.05;
    if (shipClass == ShipClass::Submarine) // The scout: a needle with one pair of fins.
        return withBothSides(
            QPolygonF({{0.1, 0.42}, {0.9, 0.36}, {1.2, 0.1}, {1.7, 0.36}, {bow, 0.5}}));
    if (shipClass == ShipClass::Carrier ||
        shipClass == ShipClass::AircraftCarrier) // Open at the bow.
        return withBothSides(
            QPolygonF({{0.24, 0.3}, {0.4, 0.1}, {bow, 0.16}, {bow, 0.32}, {bow - 0.45, 0.36}}));
    if (decks == 1) // The fighter: a dart.
        return withBothSides(QPolygonF({{0.3, 0.5}, {0.12, 0.12}, {0.5, 0.3}, {bow, 0.5}}));
    if (decks == 2) // The transport: a fat hold behind a blunt cab.
        return withBothSides(QPolygonF(
            {{0.2, 0.36}, {0.32, 0.16}, {1.25, 0.16}, {1.38, 0.3}, {1.7, 0.3}, {bow, 0.42}}));
    if (decks == 3) // The frigate: swept wings, and a forked prow for its laser.
        return withBothSides(QPolygonF({{0.26, 0.36},
                                        {0.12, 0.1},
                                        {0.6, 0.12},
                                        {1.1, 0.3},
                                        {2.1, 0.24},
                                        {bow, 0.36},
                                        {2.5, 0.5}}));
    return withBothSides(QPolygonF({{0.26, 0.34},
                                    {0.1, 0.1},
                                    {0.5, 0.1},
                                    {0.85, 0.25},
                                    {bow - 0.85, 0.22},
                                    {bow - 0.35, 0.32},
                                    {bow, 0.5}}));
}

void drawPorthole(QPainter& painter, QPointF centre) {
    painter.drawEllipse(centre, 0.16, 0.16);
    painter.drawEllipse(centre, 0.05, 0.05);
}

void drawMissile(QPainter& painter, double x, double y) {
    painter.drawPolygon(QPolygonF({{x - 0.3, y - 0.05},
                                   {x + 0.18, y - 0.05},
                                   {x + 0.32, y},
                                   {x + 0.18, y + 0.05},
                                   {x - 0.3, y + 0.05}}));
}

void drawStarFittings(QPainter& painter, ShipClass shipClass, int decks) {
    if (shipClass == ShipClass::Submarine) {
        painter.drawEllipse(QPointF(1.3, 0.5), 0.24, 0.08);
        return;
    }
    if (decks == 1) {
        painter.drawEllipse(QPointF(0.54, 0.5), 0.13, 0.07);
        return;
    }
    for (int deck = 0; deck < decks - 1; ++deck) {
        if (decks == 2) {
            for (const double x : {0.42, 0.7, 0.98})
                painter.drawRoundedRect(QRectF(x, 0.32, 0.18, 0.36), 0.05, 0.05);
        } else if (deck == 0 || decks == 3 || shipClass == ShipClass::Flagship) {
            drawPorthole(painter, {deck + 0.62, 0.5});
        } else {
            drawMissile(painter, deck + 0.5, 0.41);
            drawMissile(painter, deck + 0.5, 0.59);
        }
    }
    painter.drawEllipse(QPointF(decks - (decks == 2 ? 0.42 : 0.74), 0.5), 0.15, 0.09);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::greenPen);
    painter.drawPolygon(QPolygonF({{0.2, 0.41}, {0.02, 0.5}, {0.2, 0.59}}));
}

} // namespace

const ShipArt starshipArt{starHull, drawStarFittings, drawPorthole};

} // namespace seabattle
