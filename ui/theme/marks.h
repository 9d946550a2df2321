#pragma once

#include <QPainter>

namespace seabattle {

/// What may be drawn on one cell. Each has its own shape, so none depends on colour.
/// Later ones are drawn over earlier ones.
enum class Mark {
    Water, ///< Drawn in a puzzle.
    Quiet, ///< A sonar has proved it empty.
    Border,
    SubmarineBorder, ///< Only a submarine could be here.
    Maybe,           ///< Its salvo hit something, but perhaps with another shot.
    Miss,
    GuessWater,
    GuessShip,
    Deck, ///< Of a ship that is being drawn.
    Hit,
    FlaggedShip,
    FlaggedMine,
    Choice, ///< A green frame: a cell to choose, or a hint.
    Queued,
    Picked,
    LastShot,
    Crosshair,
    Cursor,
    DyingShot, ///< Fired by a sinking submarine.
    Disputed,  ///< Found wrong by an inspection.
    Touching,  ///< In a puzzle.
    Surplus,   ///< A puzzle's fleet has no such ship.
    ProvedEmpty,
    TurnHandle,
};

QPixmap markSprite(const QPainter& painter, Mark mark, int cellSize);

/// A share as a whole percentage, where the cell is large enough to read it.
void drawPercentage(QPainter& painter, double share, QPointF corner, int cellSize);

/// A ship's tag along the foot of a cell.
void drawTag(QPainter& painter, const QString& tag, QPointF corner, int cellSize);

} // namespace seabattle
