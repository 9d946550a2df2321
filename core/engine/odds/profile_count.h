#pragma once

#include "engine/deduction/evidence.h"
#include "engine/odds/cell_map.h"

#include <stop_token>

namespace seabattle {

/// Counts row by row, for straight ships that may not touch, under outline reports, on a board of
/// up to ten columns. Nothing for other rules, too large a fleet or an open ring. Wrecks are left
/// out of `cells`.
std::optional<Count> countByProfile(const Evidence& evidence, const std::stop_token& stop);

/// The same, for the cells of one row alone.
std::optional<Count> countRowByProfile(const Evidence& evidence, int row,
                                       const std::stop_token& stop);

} // namespace seabattle
