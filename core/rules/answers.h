#pragma once

#include "rules/move.h"
#include "rules/tally.h"

namespace seabattle {

/// Whether `answer` replies to the shots that `asked` calls, in order and in the form that the
/// rules tell, with counts that add up. `tally` is that board's. Whether any fleet could have
/// given it is for the engine to say.
bool isWellFormedAnswer(const Rules& rules, Tally tally, const Decision& asked,
                        const Events& answer);

/// Whether the owner of the board may now move their ship.
inline bool letsShipFlee(const Rules& rules, const Event& event) {
    const Shot* shot = shotOf(event);
    return rules.relocation && shot != nullptr && shot->result == Result::Hit;
}

} // namespace seabattle
