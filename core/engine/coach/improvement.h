#pragma once

#include "engine/coach/searchers.h"
#include <stop_token>

namespace seabattle {

/// The same against Captain. The layout must be complete.
Layout improved(const Rules& rules, Layout layout, Random& random,
                const std::stop_token& stop = {});

/// A new fleet that lasts long against these searchers: the winner of trials among `start`'s
/// variations and fresh layouts. Throws Cancelled if asked to stop.
Layout improved(const Searchers& searchers, const Layout& start, Random& random,
                const std::stop_token& stop = {});

} // namespace seabattle
