#pragma once

#include "engine/odds/cell_map.h"
#include "engine/prospects.h"

#include <stop_token>

namespace seabattle {

/// Counts up to five straight ships that may touch, under reports that name them, on a board of up
/// to 128 cells. Nothing for other rules.
std::optional<Count> countByBitboards(const Evidence& evidence, const Prospects& prospects,
                                      const std::stop_token& stop);

} // namespace seabattle
