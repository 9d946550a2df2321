#include "puzzle/puzzle.h"

namespace seabattle {

std::vector<Line> Puzzle::lines() const {
    std::vector<Line> all;
    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        for (int index = 0; index < countOf(countsOf(axis)); ++index)
            all.push_back({axis, index});
    }
    return all;
}

CellSet Puzzle::cellsOf(Line line) const {
    CellSet cells;
    for (int place = 0; place < countOf(countsOf(line.across(0).axis)); ++place)
        cells.insert(line.at(place));
    return cells;
}

Drawing Puzzle::givenCells() const {
    Drawing drawing;
    for (const auto& [cell, part] : given)
        (part == Given::Water ? drawing.water : drawing.ship).insert(cell);
    return drawing;
}

std::optional<PuzzleError> checkPuzzle(const Puzzle& puzzle) {
    const Rules board = puzzle.board();
    if (std::min(board.width, board.height) < 1 ||
        std::max(board.width, board.height) > limits::maxSide)
        return PuzzleError::BoardSize;
    if (puzzle.ships.empty() || countOf(puzzle.ships) > limits::maxShips)
        return PuzzleError::ShipCount;
    if (std::ranges::min(puzzle.ships) < 1 || std::ranges::max(puzzle.ships) > limits::maxDecks)
        return PuzzleError::ShipLength;
    for (const Line line : puzzle.lines()) {
        if (const int count = puzzle.countsOf(line.axis)[line.index].value_or(0);
            count < 0 || count > puzzle.cellsOf(line).size())
            return PuzzleError::CountTooLarge;
    }
    if (!std::ranges::all_of(puzzle.given,
                             [&](const auto& given) { return board.onBoard(given.first); }))
        return PuzzleError::GivenOffBoard;
    return {};
}

Given partAt(Cell cell, const CellSet& ships) {
    const auto goesOn = [&](int down, int across) {
        return ships.contains(cell + Cell{down, across});
    };
    if (!ships.contains(cell))
        return Given::Water;
    if (goesOn(1, 0))
        return goesOn(-1, 0) ? Given::Middle : Given::Top;
    if (goesOn(0, 1))
        return goesOn(0, -1) ? Given::Middle : Given::Left;
    if (goesOn(-1, 0))
        return Given::Bottom;
    return goesOn(0, -1) ? Given::Right : Given::Boat;
}

std::vector<Cells> shipsOn(const CellSet& cells, const Puzzle& puzzle) {
    std::vector<Cells> ships(puzzle.ships.size());
    for (CellSet rest = cells; !rest.empty();) {
        const CellSet ship = rest.joinedTo(*rest.nth(0), Shapes::Straight);
        rest -= ship;
        int number = 0;
        while (puzzle.ships.at(number) != ship.size() || !ships[number].empty())
            ++number;
        ships[number] = ship.cells();
    }
    return ships;
}

} // namespace seabattle
