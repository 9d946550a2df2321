#pragma once

#include "engine/placement/placement.h"

#include <stop_token>

namespace seabattle {

/// Admiral's fleet: of many layouts in several styles, the one that lasts longest against Captain.
Placement hideFleet(const Rules& rules, Random& random, const std::stop_token& stop);

} // namespace seabattle
