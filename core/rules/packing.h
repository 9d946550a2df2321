#pragma once

#include "rules/fleet.h"

namespace seabattle {

struct Packing {
    std::optional<Layout> layout;
    bool impossible = false; ///< Proved; with no layout and no proof, the search gave up.
};

/// Places the rest of a layout by a bounded search that always gives the same answer.
Packing pack(const Rules& rules, const Layout& start);

/// The least area that a piece claims where nothing touches: its cells grown by one to the right
/// and one down, on a board grown likewise. Such claims never overlap.
int leastClaim(const Rules& rules, int decks);

} // namespace seabattle
