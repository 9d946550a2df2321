#pragma once

#include "rules/weapons.h"

namespace seabattle {

/// The public count of one board, kept from its events alone. Turns follow from it.
struct Tally {
    explicit Tally(const Rules& rules);
    void record(const Rules& rules, const Event& event);

    /// The ship that a sinking refers to. An outline tells only a length, so the first ship
    /// afloat of that length stands for it.
    std::optional<int> shipSunkBy(const Rules& rules, const Shot& shot) const;

    bool defeated() const { return submarinesAfloat == 0 && !contains(afloat, true); }
    /// The shots that this fleet fires in a turn, if the enemy has cells enough.
    int firepower(const Rules& rules) const;
    bool canDisclose(bool mine) const;
    /// Whether the counts are possible, and what is left has cells enough to hide in.
    bool addsUp(const Rules& rules) const;

    CellSet fired;
    CellSet disclosedShips; ///< Not yet fired at.
    CellSet disclosedMines; ///< Not yet fired at.
    std::vector<bool> afloat;
    int decksAfloat;
    int submarinesAfloat;
    int minesUnspent;
    int minesweepersUnspent;
    Stock weaponsLeft; ///< To the player who fires at this board.

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// All that must still be sunk: ships and submarines.
inline int shipsLeftIn(const Tally& tally) {
    return static_cast<int>(std::ranges::count(tally.afloat, true)) + tally.submarinesAfloat;
}

} // namespace seabattle
