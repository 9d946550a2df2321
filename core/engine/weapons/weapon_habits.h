#pragma once

#include "engine/deduction/deduced_board.h"
#include "rules/level.h"
#include "rules/move.h"
#include "rules/random.h"

namespace seabattle::detail {

/// The weapon that the cabin boy, Cadet or Mate uses now, if any, as a move of player 0.
std::optional<Move> weaponByHabit(Level level, const DeducedBoard& deduced, Random& random);

/// The cells that are on the smallest open ring, and on as many of the others as can be.
CellSet whereRingsMeet(const Evidence& evidence);

} // namespace seabattle::detail
