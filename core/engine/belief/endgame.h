#pragma once

#include "engine/belief/scoring.h"

namespace seabattle {

/// Where few layouts are left, plays the best-scored cells out against every one of them, and
/// returns those that lead to the fewest misses. Empty if there are over `mostLayouts`.
/// A layout weighs the product of its spots' `leanings`; with none, all weigh the same.
CellSet playOutEndgame(const Evidence& evidence, const ShipGroups& groups, const Scores& scores,
                       const std::vector<std::vector<double>>& leanings, int mostLayouts);

} // namespace seabattle
