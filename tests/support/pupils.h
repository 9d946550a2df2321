#pragma once

#include "engine/coach/debrief.h"

namespace seabattle::testing {

/// What the coach made of the games of a pupil who aims as Captain does but for one bad habit, and
/// what came of dropping it.
struct Tuition {
    Tuition(Tip::Kind habit, const Rules& rules, int games);

    double named = 0;    ///< The share of the tips that named the habit.
    double promised = 0; ///< In shots a game.
    double saved = 0;
    double error = 0; ///< The standard error of `saved`.
};

} // namespace seabattle::testing
