#pragma once

#include "rules/cell_set.h"

namespace seabattle {

struct Fleet {
    std::vector<Cells> ships; ///< In the rules' order.
    Cells mines;
    Cells minesweepers;
    Cells submarines;

    friend bool operator==(const Fleet&, const Fleet&) = default;
};

enum class PieceKind { Ship, Mine, Minesweeper, Submarine };

struct Piece {
    PieceKind kind = PieceKind::Ship;
    int decks = 1;
    Cells cells; ///< Empty until it is placed.

    bool placed() const { return !cells.empty(); }
    friend bool operator==(const Piece&, const Piece&) = default;
};

/// A fleet as one list, placed or not: the ships by number, then mines, minesweepers, submarines.
using Layout = std::vector<Piece>;

Layout emptyLayout(const Rules& rules);
Layout toLayout(const Fleet& fleet);
Fleet toFleet(const Layout& layout);
bool isComplete(const Layout& layout);
/// The cells of its ships, in reading order.
Cells decksOf(const Fleet& fleet);

/// How close two pieces may lie.
Touching touchingBetween(const Rules& rules, PieceKind a, PieceKind b);

/// The cells that the placed pieces, but for `except`, deny to a piece of this kind.
CellSet keepOutFor(const Rules& rules, const Layout& layout, PieceKind kind, int except = -1);

/// In the order in which they are checked.
enum class FleetError { WrongFleet, OffBoard, Overlap, BadShape, Touching };

/// Checks the pieces that are placed.
std::optional<FleetError> checkLayout(const Rules& rules, const Layout& layout);
std::optional<FleetError> checkFleet(const Rules& rules, const Fleet& fleet);

} // namespace seabattle
