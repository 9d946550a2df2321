#include "start/preset_art.h"

#include "theme/art.h"
#include "theme/figures.h"
#include "theme/marks.h"

namespace seabattle {

namespace {

/// In cells.
constexpr QSizeF emblemSize(5.2, 2.6);

} // namespace

void drawEmblemOf(QPainter& painter, const Rules& rules, const QRectF& box) {
    const int cell = std::max(4, static_cast<int>(std::min(box.width() / emblemSize.width(),
                                                           box.height() / emblemSize.height())));
    const QPointF corner =
        box.center() - QPointF(emblemSize.width(), emblemSize.height()) * cell / 2;
    const auto at = [&](double x, double y) { return (corner + QPointF(x, y) * cell).toPoint(); };
    const auto ship = [&](int decks, QPoint place, std::optional<ShipClass> shipClass = {}) {
        drawFigure(painter, sideView(PieceKind::Ship, decks, Look::Afloat, shipClass), place, cell);
    };
    if (rules.relocation) {
        drawArt(painter, "ghost-ship", {at(0.7, 0), QSizeF(160, 110) * (2.6 * cell / 110)});
    } else if (rules.firesSalvos()) {
        ship(3, at(1.1, 0.8));
        for (const QPoint sight : {at(0, 0.1), at(0.3, 1.4), at(2, 0.3), at(3.3, 1.4), at(4, 0)})
            painter.drawPixmap(sight, markSprite(painter, Mark::Picked, cell * 6 / 5));
    } else if (rules.mines > 0) {
        ship(3, at(0.2, 0.1));
        drawFigure(painter, sideView(PieceKind::Mine, 1, Look::Afloat), at(1.2, 1.2), cell * 7 / 5);
        drawFigure(painter, sideView(PieceKind::Mine, 1, Look::Sunk), at(3.2, 0.4), cell * 2);
    } else if (rules.touching == Touching::Any) {
        ship(5, at(0.1, 0.3), ShipClass::Carrier);
        ship(3, at(1.1, 1.3), ShipClass::Submarine);
    } else {
        ship(4, at(0.6, 0.1));
        ship(2, at(0.6, 1.4));
        drawArt(painter, "burst", at(3.7, 1.6), 2.9 * cell);
    }
}

} // namespace seabattle
