#pragma once

#include "puzzle/puzzle.h"

namespace seabattle {

/// The ways in which a person proves a cell, from the easiest on.
enum class Technique {
    FullLine,    ///< `line` has all its ship cells, so the rest is water.
    Corners,     ///< No ship touches the one at `cell` by a corner.
    End,         ///< The boat or the end that is given at `cell` shows its neighbours.
    LastCells,   ///< `line` needs `count` more, and has just so many open.
    Middle,      ///< The middle that is given at `cell` can lie only one way.
    WholeShip,   ///< The ship at `cell` is as long as any that is left, so it ends.
    OnePlace,    ///< The `count` ships of `length` have just so many places.
    GoesOn,      ///< All the ships that can run through `cell` agree.
    CommonCells, ///< All the places of a ship of `length` agree.
    NoShipFits,  ///< No ship that is left has a place through these cells.
    Crowding,    ///< A ship cell here would leave `line` too few open cells.
    Counting,    ///< Some lines need `count` more, which is all that the lines across can give.
    Overflow, ///< The lines across must put `count` into some lines, which is all that they need.
    LineWays, ///< `line` can be filled in `count` ways, which agree.
    ShipWays, ///< The ships of `length` and longer can lie in `count` ways, which agree.
    ManyWays, ///< As one of those two, with more ways than a person would like to go through.
    Suppose,  ///< The other choice for `cell` leads by `chain` to `clash`.
};

enum class Difficulty { Easy, Medium, Hard };

inline constexpr auto allDifficulties =
    std::array{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

constexpr Difficulty difficultyOf(Technique technique) {
    if (technique <= Technique::WholeShip)
        return Difficulty::Easy;
    return technique <= Technique::NoShipFits ? Difficulty::Medium : Difficulty::Hard;
}

/// Why no fleet agrees with a position.
struct Clash {
    enum class Kind {
        TooMany,   ///< Ship cells in `line`.
        TooFew,    ///< `line` cannot get all its ship cells.
        Touching,  ///< The ship at `cell` touches another.
        ExtraShip, ///< The one at `cell` is a ship of `length` too many.
        NoShip,    ///< None can run through the ship cell at `cell`.
        NoRoom,    ///< For the ships of `length`.
        Counts,    ///< The lines that are `lit` cannot agree with those across.
        Total,     ///< The counts of `line`'s axis add up to `length`, and the fleet does not.
    };

    Kind kind = Kind::TooMany;
    Line line;
    Cell cell;
    int length = 0;
    CellSet lit;
};

/// One step of a solution. Each technique says which of the last fields it fills.
struct PuzzleStep {
    Technique rule = Technique::FullLine;
    Drawing proved;
    CellSet lit; ///< What its reason speaks of.
    Line line;
    Cell cell;
    int length = 0;
    int count = 0;
    std::vector<Cells> places; ///< Where the ships that it speaks of may lie.
    std::vector<PuzzleStep> chain;
    std::optional<Clash> clash;
    int focus = 0; ///< Lets the solver try the same step in another position.
};

} // namespace seabattle
