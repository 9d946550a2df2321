#pragma once

#include "engine/coach/turn_notes.h"
#include "engine/coach/weapon_appraisal.h"
#include "engine/deduction/proofs.h"
#include "engine/odds/odds.h"
#include "rules/view.h"
#include <atomic>
#include <functional>

namespace seabattle {

/// From the best to the worst, after those that were no choice.
enum class Grade { Forced, Best, Good, Doubtful, Mistake, Blunder };

struct ReviewedShot {
    int turn = 0;
    int board = 0;
    Cell cell;
    bool dying = false;
    double chance = 0; ///< In the odds just before it.
    bool exact = false;
    Grade grade = Grade::Forced;
    double worth = 1; ///< As in an Appraisal.
    Emptiness proof;  ///< Of a blunder.
    /// Otherwise `chance` is only a guess, and neither the grade nor luck goes by it.
    bool believable = true;
    /// If it is set, this is no shot but the use of that weapon, aimed at `cell`.
    std::optional<Weapon> weapon;
    bool carried = false; ///< A bomb or a torpedo fired it.

    bool chosen() const { return !dying && !carried; }
};

struct ReviewedTurn {
    int player = 0;
    Cells captains; ///< What Captain would have fired at; empty for a disclosure.
    /// By shooter, up to the end of this turn.
    std::array<int, 2> hits{};
    std::array<double, 2> expectedHits{};
    std::optional<WeaponAppraisal> weapon;
};

/// A game, with each shot judged by what its shooter knew and never by how it came out.
struct Review {
    /// Hits made, less hits expected.
    double luck(int player) const;
    /// The shots of one turn that its player chose, or its weapon.
    std::vector<ReviewedShot> shotsOf(int turn) const;
    /// The worst shots of these players, the worst first and one to a turn.
    std::vector<ReviewedShot> costliest(const std::vector<int>& players, int most = 3) const;
    /// The turn from which `winner` led in hits for good, if they ended in the lead.
    std::optional<int> turningPoint(int winner) const;

    std::vector<ReviewedShot> shots; ///< In the order of the events.
    std::vector<ReviewedTurn> turns;
    /// The mean worth of a player's shots, from 0 to 100; none if they chose no shot.
    std::array<std::optional<double>, 2> skill;
    std::array<Debrief, 2> debriefs; ///< They hold once every turn is reviewed.
};

/// A review that is made a part at a time, from the first turn on.
class Reviewer {
public:
    Reviewer(Rules rules, std::vector<Turn> turns, OddsEffort effort);

    /// Goes on to the end, or until `enough`, which any thread may ask, is true after a turn.
    /// Throws Cancelled if asked to stop, and is then as it was.
    void advance(const std::function<bool()>& enough, const std::stop_token& stop);
    bool finished() const { return m_review.turns.size() == m_turns.size(); }
    const Review& soFar() const { return m_review; }

private:
    Rules m_rules;
    std::vector<Turn> m_turns;
    OddsEffort m_effort;
    Review m_review;
    std::array<std::vector<detail::TurnNotes>, 2> m_notes; ///< By player.
};

/// Works from the public events alone. `turnsDone` counts up for whoever watches. Throws Cancelled
/// if asked to stop.
Review reviewOf(const Rules& rules, const std::vector<Turn>& turns, OddsEffort effort,
                const std::stop_token& stop = {}, std::atomic<int>* turnsDone = nullptr);

/// A review's skill alone, which needs no odds and so takes a fraction of the time.
std::optional<double> skillOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                              const std::stop_token& stop = {});

} // namespace seabattle
