#pragma once

#include "rules/fleet.h"
#include "rules/random.h"

namespace seabattle {

/// Completes a half-drawn ship at random. It keeps every cell of `sketch`, has `decks` in all, and
/// avoids `blocked`. Empty if it cannot be done.
Cells completedShip(const Rules& rules, const Cells& sketch, int decks, const CellSet& blocked,
                    Random& random);

} // namespace seabattle
