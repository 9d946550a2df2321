#pragma once

#include "engine/belief/habits.h"
#include "engine/belief/tuning.h"
#include "engine/players/shot_list.h"
#include "rules/level.h"
#include "rules/move.h"

namespace seabattle {

/// One computer player firing at one board. It knows only the events that it is shown.
class Gunner {
public:
    /// `past` is the fleets that this enemy used before, oldest first. Only Admiral studies them.
    Gunner(const Rules& rules, Level level, const std::vector<Fleet>& past = {});

    void setTuning(const Tuning& tuning) { m_tuning = tuning; }
    void observe(const Event& event);
    const Tally& tally() const { return m_evidence.tally; }

    /// `count` different cells not yet fired at.
    Cells aim(int count, Random& random) const;
    /// Those shots, or a weapon from the stock in their place, as a move of player 0.
    Move attack(int count, Random& random) const;

private:
    std::optional<Move> chooseWeapon(Random& random) const;
    bool aimByBelief(ShotList& shots) const;
    bool aimBySampling(ShotList& shots, Random& random) const;

    Level m_level;
    Tuning m_tuning;
    std::optional<Habits> m_habits;
    Events m_seen;
    Evidence m_evidence;
};

} // namespace seabattle
