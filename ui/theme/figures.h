#pragma once

#include "rules/fleet.h"
#include "rules/presets.h"

#include <QPainter>

namespace seabattle {

enum class Look {
    Afloat,
    Sunk,     ///< For a mine or minesweeper: spent.
    Revealed, ///< Shown only because the game is over.
    Faint,    ///< The trace of a piece that is somewhere else.
    Allowed,  ///< A preview that may be dropped here.
    Refused,
};

/// A piece as it is drawn.
struct Figure {
    PieceKind kind = PieceKind::Ship;
    Cells cells;
    Look look = Look::Afloat;
    std::optional<ShipClass> shipClass; ///< Without one, a ship is drawn by its length.

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// A piece lying along the first row.
Figure sideView(PieceKind kind, int decks, Look look, std::optional<ShipClass> shipClass = {});
/// By its index in a Layout. Nothing for a piece that is not a ship.
std::optional<ShipClass> classOfPiece(const Rules& rules, int index);

/// Draws a figure in the top left corner as vectors, in cell units. It changes the painter.
void sketchFigure(QPainter& painter, const Figure& figure);

/// Likewise, the row of cells that a side view fills, so that they can be counted.
void sketchCellsOfPiece(QPainter& painter, int decks);

/// Draws a figure on a grid whose first cell has its corner at `origin`.
void drawFigure(QPainter& painter, const Figure& figure, QPointF origin, int cellSize);

} // namespace seabattle
