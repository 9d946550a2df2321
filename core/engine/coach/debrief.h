#pragma once

#include "rules/view.h"

#include <stop_token>

namespace seabattle {

/// What cost a player the most shots in a game.
struct Tip {
    enum class Kind {
        LeftWounded, ///< They had hit the ship at `cell`, and fired elsewhere.
        WrongSide,   ///< They fired beside a hit, but on a poor side of it, as at `cell`.
        TooClose,    ///< They fired where a ship would touch another piece, as at `cell`.
        NoRoom,      ///< They fired into gaps too small for any ship afloat, as at `cell`.
        Cramped,     ///< They searched where ships had little room, as at `cell`.
        Placement,   ///< Their own fleet was easy to find. It has no cell and no turns.
        Unheeded,    ///< They fired away from where a sonar had heard a ship, as at `cell`.
    };

    Kind kind = Kind::Cramped;
    Cell cell;
    /// In which they did so. The turn of `cell` is first. The review marks each as a loss.
    std::vector<int> turns;
    double shots = 0; ///< About how many it cost.

    friend bool operator==(const Tip&, const Tip&) = default;
};

/// What the coach makes of one player's game.
struct Debrief {
    /// The mean worth of their shots, from 0 to 100; none if they chose no shot.
    std::optional<double> skill;
    /// Their skill beside that of the levels in the same positions: 0 for Cabin boy's, 1 for
    /// Cadet's, 2 for Mate's and 3 for Captain's. None unless the game was played out, with enough
    /// shots to judge by.
    std::optional<double> aim;
    std::optional<int> stars; ///< From one to three, if there is an `aim`.
    std::optional<Tip> tip;   ///< None if no habit cost as much as half a shot.

    friend bool operator==(const Debrief&, const Debrief&) = default;
};

/// Works from the public events alone. Throws Cancelled if asked to stop.
Debrief debriefOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                  const std::stop_token& stop = {});

} // namespace seabattle
