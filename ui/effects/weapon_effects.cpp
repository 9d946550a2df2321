#include "effects/weapon_effects.h"

#include "board/weapon_painter.h"
#include "theme/art.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

/// A plane stays large over small cells.
double planeSide(const BoardGeometry& board) {
    return 2.6 * std::max(board.cellSize, 30);
}

/// `flown` is 1 as it strikes, and `faded` 1 at its end.
struct WeaponPhase {
    double flown = 0;
    double faded = 0;
};

void drawPing(QPainter& painter, const Effect& effect, const BoardGeometry& board, WeaponPhase at) {
    const double size = board.cellSize;
    painter.setOpacity(1 - at.faded);
    for (const double lag : {0.4, 0.2, 0.0}) {
        const double steps = (effect.steps + 0.5) * std::clamp(at.flown - lag, 0.0, 1.0) - 0.5;
        // A wave is round as it sets out, and square as it meets its ring.
        const double corner = std::lerp((steps + 0.5) * size, size / 4, std::min(at.flown, 1.0));
        painter.setPen(QPen(theme::greenPen, lag > 0 ? 1.5 : std::max(size / 9, 3.0)));
        painter.setBrush(theme::withAlpha(theme::greenPen, 18));
        painter.drawRoundedRect(squareOf(effect.cell, steps, board), corner, corner);
    }
    drawArt(painter, weaponArt(Weapon::Sonar), QRectF(board.rectOf(effect.cell)).center(),
            1.1 * size);
}

void drawPlane(QPainter& painter, const Effect& effect, const BoardGeometry& board,
               WeaponPhase at) {
    constexpr double release = 0.55;
    const QPointF target = QRectF(board.rectOf(effect.cell)).center();
    const double side = planeSide(board);
    const double falling = (at.flown - release) / (1 - release);
    if (falling > 0 && falling < 1)
        drawArt(painter, weaponArt(Weapon::Bomb),
                target - QPointF(0, side * (1 - falling * falling) / 2),
                side * (0.75 - 0.3 * falling));
    painter.setOpacity(std::min(5 * at.flown, 1 - at.faded));
    drawArt(painter, "plane", target + QPointF(3.2 * (at.flown - release), -0.5) * side, side);
}

void drawWake(QPainter& painter, const Effect& effect, const BoardGeometry& board, WeaponPhase at) {
    const double size = board.cellSize;
    const QLineF run(QRectF(board.rectOf(effect.cell)).center(),
                     QRectF(board.rectOf(effect.to)).center());
    const QPointF step = (run.unitVector().p2() - run.p1()) * size;
    const double head = std::min(at.flown, 1.0) * (effect.steps + 1) - 1;
    painter.setPen(QPen(theme::ink, 1.2));
    painter.setBrush(theme::card);
    for (int bubble = 0; bubble < 18 && head - 0.7 - bubble / 4.0 > -1; ++bubble) {
        const QPointF aside =
            QPointF(step.y(), step.x()) * (bubble % 2 == 0 ? 0.02 : -0.02) * bubble;
        const double radius = size * (0.06 + 0.004 * bubble);
        painter.setOpacity((1 - at.faded) * (1 - bubble / 18.0));
        painter.drawEllipse(run.p1() + step * (head - 0.7 - bubble / 4.0) + aside, radius, radius);
    }
    painter.setOpacity(1);
    if (at.flown < 1)
        drawTorpedo(painter, run.p1() + step * head, run, 1.7 * size);
}

} // namespace

void drawWeaponEffect(QPainter& painter, const Effect& effect, const BoardGeometry& board,
                      int now) {
    const WeaponPhase at{
        1.0 * (now - effect.start) / effect.flight,
        std::max(0.0, 1.0 * (now - effect.landing()) / (effect.end() - effect.landing()))};
    if (effect.kind == Effect::Kind::Ping)
        drawPing(painter, effect, board, at);
    else if (effect.kind == Effect::Kind::Plane)
        drawPlane(painter, effect, board, at);
    else
        drawWake(painter, effect, board, at);
}

QRect extentOfWeapon(const Effect& effect, const BoardGeometry& board) {
    const QRect cells = board.rectOf(effect.cell) | board.rectOf(effect.to);
    if (effect.kind != Effect::Kind::Plane)
        return (cells |
                squareOf(effect.cell, effect.kind == Effect::Kind::Ping ? effect.steps : 0, board)
                    .toRect())
            .marginsAdded(QMargins() + 2 * board.cellSize);
    const int side = qRound(planeSide(board));
    return cells.marginsAdded({3 * side, side, 4 * side, side});
}

} // namespace seabattle
