#include "puzzle/maker.h"

#include "engine/odds/effort.h"
#include "engine/placement/placement.h"
#include "puzzle/reasoner.h"

namespace seabattle {

namespace {

Technique hardestOf(Difficulty difficulty) {
    return std::array{Technique::WholeShip, Technique::NoShipFits,
                      Technique::ShipWays}[static_cast<int>(difficulty)];
}

/// All that the techniques of this difficulty prove. `known` saves their first steps.
Drawing provedIn(const Puzzle& puzzle, Difficulty difficulty, const Drawing& known = {}) {
    const detail::Clues clues(puzzle);
    detail::Reasoner reasoner(detail::Sea(clues, known));
    while (const auto step = reasoner.next(hardestOf(difficulty)))
        reasoner.take(step->proved);
    return reasoner.sea().drawing();
}

bool yieldsTo(Difficulty difficulty, const Puzzle& puzzle) {
    return provedIn(puzzle, difficulty).decided().size() == puzzle.board().area();
}

/// Gives cells away where the techniques get stuck. Parts of ships are more fun than water.
void giveUntilSolved(Puzzle& puzzle, const CellSet& ships, Difficulty difficulty, Random& random) {
    for (Drawing known = provedIn(puzzle, difficulty);;
         known = provedIn(puzzle, difficulty, known)) {
        CellSet open = CellSet::wholeBoard(puzzle.board()) - known.decided();
        if (open.empty())
            return;
        if (!(open & ships).empty() && !random.oneIn(4))
            open &= ships;
        const Cell cell = *open.nth(random.below(open.size()));
        puzzle.given[cell] = partAt(cell, ships);
    }
}

void takeBackSpareGivens(Puzzle& puzzle, Difficulty difficulty, Random& random,
                         const std::stop_token& stop) {
    Cells cells = puzzle.givenCells().decided().cells();
    random.shuffle(cells);
    for (const Cell cell : cells) {
        checkStop(stop);
        auto given = puzzle.given.extract(cell);
        if (!yieldsTo(difficulty, puzzle))
            puzzle.given.insert(std::move(given));
    }
}

} // namespace

Puzzle countsOfFleet(const Rules& board, const CellSet& ships) {
    Puzzle puzzle{board.ships, Puzzle::Counts(board.height, 0), Puzzle::Counts(board.width, 0)};
    for (const Cell cell : ships.cells()) {
        ++*puzzle.rows[cell.row];
        ++*puzzle.columns[cell.column];
    }
    return puzzle;
}

std::vector<int> puzzleFleet(int size) {
    if (size < 8)
        return {3, 2, 2, 1, 1, 1};
    if (size < 10)
        return {4, 3, 3, 2, 2, 1, 1};
    return size < 15 ? std::vector{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}
                     : std::vector{5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1};
}

Puzzle makePuzzle(int size, Difficulty difficulty, std::uint64_t seed,
                  const std::stop_token& stop) {
    const Rules board{.width = size, .height = size, .ships = puzzleFleet(size)};
    Random random(seed, 4 * static_cast<std::uint64_t>(size) + static_cast<int>(difficulty));
    for (;;) {
        checkStop(stop);
        const CellSet ships(decksOf(toFleet(placeFleet(board, Style::Uniform, random).layout)));
        Puzzle puzzle = countsOfFleet(board, ships);
        // An easy one always has a ship to begin with, and keeps all its givens.
        if (difficulty == Difficulty::Easy) {
            const Cell first = *ships.nth(random.below(ships.size()));
            puzzle.given[first] = partAt(first, ships);
        }
        giveUntilSolved(puzzle, ships, difficulty, random);
        if (difficulty == Difficulty::Easy)
            return puzzle;
        takeBackSpareGivens(puzzle, difficulty, random, stop);
        if (yieldsTo(difficulty, puzzle) &&
            !yieldsTo(static_cast<Difficulty>(static_cast<int>(difficulty) - 1), puzzle))
            return puzzle;
    }
}

} // namespace seabattle
