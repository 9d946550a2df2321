#pragma once

#include "engine/placement.h"
#include "rules/level.h"
#include "rules/view.h"

namespace seabattle {

Placement placeFleet(const Rules& rules, Level level, Random& random);

/// False only on proof that no legal layout gives these events on one board.
bool mayBeConsistent(const Rules& rules, const Events& seen);

/// `count` different cells not yet fired at, given the events on the enemy's board.
Cells aim(const Rules& rules, Level level, const Events& seen, int count, Random& random);

/// The move for the view's pending decision, which must be its player's and not a placement.
Move decide(const PlayerView& view, Level level, std::uint64_t seed);

} // namespace seabattle
