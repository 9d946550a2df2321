#pragma once

#include "engine/odds/odds.h"
#include "rules/cell_set.h"

namespace seabattle {

/// Where Captain would fire or which weapon it would use, and the plainest true reason.
struct Hint {
    enum class Reason {
        Certain,   ///< A ship must be there.
        Wounded,   ///< It goes on from a hit.
        Diagonals, ///< It is on diagonals that no ship of `decks` can slip between.
        Roomy,     ///< Many places of the ships afloat run through it.
        Salvo,
        Heard,  ///< It is on the ring of the sonar that `lit` shows.
        Weapon, ///< `cells` is its aim.
    };

    Cells cells;
    Reason reason = Reason::Roomy;
    int decks = 0;
    double expectedHits = 0;
    /// What the reason points at: the hits that it goes on from, or the room that a ship has there.
    CellSet lit;
    /// The cells of the diagonals that rise to the right, and of those that fall.
    std::array<CellSet, 2> lines;
    std::optional<seabattle::Weapon> weapon;
    double bestShot = 0; ///< With a weapon: the highest chance that a plain shot has.
};

/// `odds` are those of `seen`, the events on the enemy's board.
Hint hintFor(const Rules& rules, const Events& seen, int count, const Odds& odds);

} // namespace seabattle
