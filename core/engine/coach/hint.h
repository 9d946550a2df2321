#pragma once

#include "engine/odds/odds.h"

namespace seabattle {

/// Where Captain would fire, and the plainest true reason.
struct Hint {
    enum class Reason {
        Certain,   ///< A ship must be there.
        Wounded,   ///< It goes on from a hit.
        Diagonals, ///< It is on diagonals that no ship of `decks` can slip between.
        Roomy,     ///< Many places of the ships afloat run through it.
        Salvo,
    };

    Cells cells;
    Reason reason = Reason::Roomy;
    int decks = 0;
    double expectedHits = 0;
};

/// `odds` are those of `seen`, the events on the enemy's board.
Hint hintFor(const Rules& rules, const Events& seen, int count, const Odds& odds);

} // namespace seabattle
