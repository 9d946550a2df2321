#pragma once

#include "rules/fleet.h"
#include "rules/random.h"

#include <stop_token>

namespace seabattle {

enum class Style {
    Uniform,  ///< Every legal layout is equally likely.
    Edge,     ///< A ship of two or more decks along an edge weighs ten times.
    Perelman, ///< Long ships packed into one corner, single cells scattered in the rest.
    Spread,   ///< Nothing touches, even where it may.
};

struct Placement {
    Layout layout;
    bool approximate = false; ///< Legal, but the fleet was too tight for the style.
};

/// Places the pieces that `start` leaves out, or returns nothing if no room is found for them.
std::optional<Placement> placeRest(const Rules& rules, const Layout& start, Style style,
                                   Random& random);

/// The same. Throws Cancelled if asked to stop.
std::optional<Placement> placeRest(const Rules& rules, const Layout& start, Style style,
                                   Random& random, const std::stop_token& stop);

Placement placeFleet(const Rules& rules, Style style, Random& random);

/// As Perelman's, but the long ships lie wherever their borders take the least water, which is
/// mostly along the edges.
Placement placeInLeastWater(const Rules& rules, Random& random);

/// With ships on the edges and in the corners as often as people put them there.
Placement placeAsPeopleDo(const Rules& rules, Random& random);

} // namespace seabattle
