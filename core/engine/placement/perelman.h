#pragma once

#include "rules/fleet.h"
#include "rules/random.h"

namespace seabattle {

/// The cells on and around the placed ships of two or more decks.
int waterTaken(const Rules& rules, const Layout& layout);

/// Moves the `movable` ships of a legal layout until they take little water.
Layout packIntoLeastWater(const Rules& rules, Layout layout, const std::vector<int>& movable,
                          Random& random);

/// The same, and as close to this corner of the board as they will go.
Layout packIntoCorner(const Rules& rules, Layout layout, const std::vector<int>& movable,
                      Cell corner, Random& random);

} // namespace seabattle
