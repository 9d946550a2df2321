#pragma once

#include "rules/view.h"

#include <stop_token>

namespace seabattle {

/// A debrief's tip, in the form that was released first.
struct Lesson {
    enum class Kind {
        LeftWounded, ///< They hit the ship at `cell`, and then fired elsewhere.
        TooClose,    ///< They fired where a ship would touch another piece, as at `cell`.
        NoRoom,      ///< They fired into gaps too small for any ship afloat, as at `cell`.
        Cramped,     ///< None of those, but `cell` was a poor choice.
    };

    Kind kind = Kind::Cramped;
    Cell cell;
    std::vector<int> turns; ///< In which they did so. Never empty.

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// Works from the public events alone. Nothing if every shot was sensible. Throws Cancelled if
/// asked to stop.
std::optional<Lesson> lessonOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                               const std::stop_token& stop = {});

/// From one to three, for a review's skill in a classic game. A debrief's hold under any rules.
int starsFor(double skill);

} // namespace seabattle
