#pragma once

#include "engine/deduction/ship_candidates.h"
#include "engine/odds/cell_map.h"

#include <stop_token>

namespace seabattle {

/// Counts up to five straight ships that may touch, under reports that name them, on a board of up
/// to 128 cells. Nothing for other rules, or an open ring.
std::optional<Count> countByBitboards(const Evidence& evidence, const ShipCandidates& candidates,
                                      const std::stop_token& stop);

} // namespace seabattle
