#pragma once

#include "engine/belief/belief.h"

namespace seabattle {

/// What Admiral expects of a person: a mixture of broad habits, weighed by their earlier fleets.
class Habits {
public:
    /// `past` is oldest first. Fleets that are not legal under these rules are ignored.
    Habits(const Rules& rules, const std::vector<Fleet>& past);

    /// The mixture's belief, with each habit weighed by how well it explains the evidence.
    Belief weigh(const ShipGroups& groups) const;

private:
    struct Guess {
        Habit habit;
        double share;
        double emptyMass; ///< Of all layouts, before any evidence.
    };

    static std::vector<Guess> broadHabits(const Rules& rules);
    void learn(const Rules& rules, const std::vector<std::vector<Spot>>& past);

    std::vector<Guess> m_guesses;
};

} // namespace seabattle
