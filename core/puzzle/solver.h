#pragma once

#include "puzzle/step.h"
#include <stop_token>

namespace seabattle {

/// What the solver makes of a puzzle.
struct PuzzleVerdict {
    /// 0, 1, or 2 for more. None if it cannot tell.
    std::optional<int> solutions;
    std::vector<CellSet> found; ///< The ships' cells in each.
    /// Each is true of every solution. With one solution they reach it, unless the work ran out.
    std::vector<PuzzleStep> steps;
    std::optional<Clash> clash; ///< Where the steps end in one.

    /// That of the hardest step.
    Difficulty difficulty() const;
};

/// If it is asked to stop, it soon says that it cannot tell.
PuzzleVerdict solve(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The easiest step from `drawn`, which must agree with the one solution, whose ships' cells are
/// `solution`. Nothing if no cell is open, or the work runs out.
std::optional<PuzzleStep> nextStep(const Puzzle& puzzle, const Drawing& drawn,
                                   const CellSet& solution, const std::stop_token& stop = {});

} // namespace seabattle
