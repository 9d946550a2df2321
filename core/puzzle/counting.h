#pragma once

#include "puzzle/puzzle.h"
#include <stop_token>

namespace seabattle {

/// The ships' cells in up to two solutions that agree with `known`, by plain backtracking. Nothing
/// if that would take more than three million tries of a ship's place, or it is asked to stop.
std::optional<std::vector<CellSet>> firstTwoSolutions(const Puzzle& puzzle,
                                                      const Drawing& known = {},
                                                      const std::stop_token& stop = {});

} // namespace seabattle
