#pragma once

#include "puzzle/puzzle.h"

namespace seabattle {

enum class Pen { Ship, Water, Rubber };

struct Stroke {
    Pen pen = Pen::Ship;
    CellSet cells;

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// All that a player has drawn in a puzzle, stroke by stroke.
struct Working {
    /// With the given cells.
    Drawing drawing() const { return drawingAfter(done); }
    Drawing drawingAfter(int count) const;
    /// Leaves out the cells that it would not change. False if that is all of them.
    bool draw(Pen pen, const CellSet& cells);
    /// Water need not be drawn.
    bool isSolved() const;
    /// The most strokes after which nothing drawn disagreed with the solution's ship cells.
    int lastRight(const CellSet& solution) const;

    Puzzle puzzle;
    std::vector<Stroke> strokes;
    int done = 0;            ///< The strokes in force. The later ones can be redone.
    std::optional<int> mark; ///< A number of strokes to come back to.

    friend bool operator==(const Working&, const Working&) = default;
};

/// The drawn ship cells, as a player would see them.
struct DrawnShips {
    DrawnShips(const Puzzle& puzzle, const Drawing& drawn);

    std::vector<Cells> whole; ///< They can grow no more, and the fleet has them.
    CellSet touching;
    CellSet surplus; ///< Of ships that the fleet does not have.
};

} // namespace seabattle
