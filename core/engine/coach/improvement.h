#pragma once

#include "rules/fleet.h"
#include "rules/random.h"

#include <stop_token>

namespace seabattle {

/// The same fleet with its long ships moved to where they should last longer: close together and
/// by the edges. The layout must be complete. Throws Cancelled if asked to stop.
Layout improved(const Rules& rules, Layout layout, Random& random,
                const std::stop_token& stop = {});

} // namespace seabattle
