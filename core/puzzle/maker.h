#pragma once

#include "puzzle/step.h"
#include <stop_token>

namespace seabattle {

inline constexpr auto puzzleSizes = std::array{6, 8, 10, 15};

/// The usual fleet of one of puzzleSizes, or of the nearest below.
std::vector<int> puzzleFleet(int size);

/// The board's fleet with the counts of these ship cells, and no cell given.
Puzzle countsOfFleet(const Rules& board, const CellSet& ships);

/// A puzzle with one solution, whose hardest step has just this difficulty and is never ManyWays or
/// Suppose. A seed gives the same one on every machine. Throws Cancelled if asked to stop.
Puzzle makePuzzle(int size, Difficulty difficulty, std::uint64_t seed,
                  const std::stop_token& stop = {});

} // namespace seabattle
