#pragma once

#include "rules/cell_set.h"
#include <map>

namespace seabattle {

/// What a puzzle shows of a cell: water, a whole boat, or one part of a longer ship.
enum class Given { Water, Boat, Middle, Top, Bottom, Left, Right };

/// A row or a column.
struct Line {
    enum Axis { Row, Column };

    Axis axis = Row;
    int index = 0;

    static Line through(Cell cell, Axis axis) {
        return {axis, axis == Row ? cell.row : cell.column};
    }
    Cell at(int place) const { return axis == Row ? Cell{index, place} : Cell{place, index}; }
    /// The line that crosses this one at that place.
    Line across(int place) const { return {axis == Row ? Column : Row, place}; }
    friend bool operator==(const Line&, const Line&) = default;
};

/// What is known of the cells, or what a player has drawn. The others are open.
struct Drawing {
    CellSet ship;
    CellSet water;

    CellSet decided() const { return ship | water; }
    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The solitaire game: a fleet of straight ships that never touch, to be found from counts.
struct Puzzle {
    /// The ship cells in each line, where that is told.
    using Counts = std::vector<std::optional<int>>;

    std::vector<int> ships;
    Counts rows;
    Counts columns;
    std::map<Cell, Given> given;

    const Counts& countsOf(Line::Axis axis) const { return axis == Line::Row ? rows : columns; }
    /// Its size and its fleet.
    Rules board() const {
        return {.width = countOf(columns), .height = countOf(rows), .ships = ships};
    }
    std::vector<Line> lines() const;
    CellSet cellsOf(Line line) const;
    Drawing givenCells() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

enum class PuzzleError { BoardSize, ShipCount, ShipLength, CountTooLarge, GivenOffBoard };

/// Everything else assumes a puzzle that passes. Whether it has a solution is for the solver to
/// say.
std::optional<PuzzleError> checkPuzzle(const Puzzle& puzzle);

/// What a puzzle would show of this cell, if these were the ships' cells.
Given partAt(Cell cell, const CellSet& ships);
/// The ships that these cells make, in the order of the puzzle's. They must be a solution.
std::vector<Cells> shipsOn(const CellSet& cells, const Puzzle& puzzle);

} // namespace seabattle
