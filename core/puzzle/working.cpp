#include "puzzle/working.h"

#include "puzzle/survey.h"
#include <span>

namespace seabattle {

namespace {

/// Whether a ship could yet grow into this cell.
bool mayTake(const detail::Sea& sea, Cell cell) {
    const Line row = Line::through(cell, Line::Row);
    return cell.column >= 0 && sea.need(row) > 0 && (sea.usable(row) >> cell.column & 1U) != 0;
}

bool mayGrow(const detail::Sea& sea, const Cells& run) {
    const Puzzle& puzzle = sea.clues().puzzle;
    const auto endsAt = [&](Cell cell, Given part) {
        const auto given = puzzle.given.find(cell);
        return given != puzzle.given.end() &&
               (given->second == part || given->second == Given::Boat);
    };
    const auto growsAlong = [&](Cell step, Given first, Given last) {
        return (mayTake(sea, run.front() - step) && !endsAt(run.front(), first)) ||
               (mayTake(sea, run.back() + step) && !endsAt(run.back(), last));
    };
    return countOf(run) < std::ranges::max(puzzle.ships) &&
           ((run.front().row == run.back().row && growsAlong({0, 1}, Given::Left, Given::Right)) ||
            (run.front().column == run.back().column &&
             growsAlong({1, 0}, Given::Top, Given::Bottom)));
}

} // namespace

Drawing Working::drawingAfter(int count) const {
    Drawing drawn = puzzle.givenCells();
    for (const Stroke& stroke : std::span(strokes).first(count)) {
        drawn = {drawn.ship - stroke.cells, drawn.water - stroke.cells};
        if (stroke.pen != Pen::Rubber)
            (stroke.pen == Pen::Ship ? drawn.ship : drawn.water) |= stroke.cells;
    }
    return drawn;
}

bool Working::draw(Pen pen, const CellSet& cells) {
    const Drawing now = drawing();
    const CellSet free = cells - puzzle.givenCells().decided();
    const CellSet changed = pen == Pen::Rubber ? free & now.decided()
                                               : free - (pen == Pen::Ship ? now.ship : now.water);
    if (changed.empty())
        return false;
    strokes.resize(done++);
    strokes.push_back({pen, changed});
    if (mark >= done)
        mark.reset();
    return true;
}

bool Working::isSolved() const {
    const detail::Clues clues(puzzle);
    const CellSet ships = drawing().ship;
    const detail::Sea sea(clues, {ships, CellSet::wholeBoard(puzzle.board()) - ships});
    return !detail::plainClashIn(sea) && !detail::Survey(sea).clash;
}

int Working::lastRight(const CellSet& solution) const {
    int count = done;
    for (; count > 0; --count) {
        if (const Drawing drawn = drawingAfter(count);
            (drawn.ship - solution).empty() && (drawn.water & solution).empty())
            break;
    }
    return count;
}

DrawnShips::DrawnShips(const Puzzle& puzzle, const Drawing& drawn) {
    const detail::Clues clues(puzzle);
    const detail::Sea sea(clues, drawn);
    std::vector<int> left = puzzle.ships;
    for (CellSet rest = drawn.ship; !rest.empty();) {
        const CellSet joined = rest.joinedTo(*rest.nth(0), Shapes::Free);
        rest -= joined;
        const Cells run = joined.cells();
        const auto inLine = [&](int Cell::* part) {
            return std::ranges::count(run, run.front().*part, part) == countOf(run);
        };
        const auto asGiven = [&](Cell cell) {
            return !puzzle.given.contains(cell) || puzzle.given.at(cell) == partAt(cell, joined);
        };
        const auto ship = std::ranges::find(left, countOf(run));
        if (!inLine(&Cell::row) && !inLine(&Cell::column)) {
            touching |= joined;
        } else if (mayGrow(sea, run)) {
            continue;
        } else if (ship == left.end() || !std::ranges::all_of(run, asGiven)) {
            surplus |= joined;
        } else {
            left.erase(ship);
            whole.push_back(run);
        }
    }
}

} // namespace seabattle
