#include "engine/coach/review.h"

#include "engine/odds/effort.h"

namespace seabattle {

namespace {

using detail::chosenIn;
using detail::eventsBefore;
using detail::gradeFloors;

/// The review of one turn, which needs no other's.
class TurnReview {
public:
    TurnReview(const Rules& rules, const std::vector<Turn>& turns, int index, OddsEffort effort,
               const std::stop_token& stop) {
        const Turn& turn = turns[index];
        const Cells chosen = chosenIn(turn);
        const auto used = weaponOf(turn.events.front());
        if (chosen.empty() && !used)
            return;
        const int enemy = opponentOf(turn.player);
        std::array seen{eventsBefore(turns, index, 0), eventsBefore(turns, index, 1)};
        const Events known = seen[enemy];
        const bool quick = effort == OddsEffort::Quick;
        // Straight ships are graded by Captain's scores, which need no odds of the other cells.
        const bool wholeBoard = !quick || rules.shapes != Shapes::Straight || rules.relocation;
        const auto oddsBefore = [&](const Event& event) {
            const Events& before = seen[boardOf(event)];
            return wholeBoard ? oddsOf(rules, before, effort, stop)
                              : quickOddsAt(rules, before, cellsOf(event), stop);
        };
        std::optional<Odds> whenChosen;
        for (const Event& event : turn.events) {
            const int board = boardOf(event);
            if (weaponOf(event)) {
                gradeWeapon(rules, known, event, index);
                seen[board].push_back(event);
                continue;
            }
            const auto counted =
                chosen.size() <= 1 ? exactChanceOf(rules, seen[board], cellsOf(event).front(), stop)
                                   : std::nullopt;
            const auto odds = counted ? std::nullopt : oddsBefore(event);
            if (shots.empty())
                whenChosen = odds;
            addShots(event, index, odds, counted, used.has_value());
            seen[board].push_back(event);
        }
        if (used)
            return;
        const Odds* quickOdds = whenChosen && quick && wholeBoard ? &*whenChosen : nullptr;
        notes.emplace(detail::Appraiser(rules, known, countOf(chosen), quickOdds, stop), known,
                      turn, index);
        // With no odds at all, answers from paper have contradicted each other: nothing is proved.
        if (whenChosen || shots.front().exact)
            grade(DeducedBoard(rules, known), whenChosen);
    }

    std::vector<ReviewedShot> shots;
    std::optional<detail::TurnNotes> notes;
    std::optional<WeaponAppraisal> weapon;
    std::array<int, 2> unforeseen{}; ///< Hits by each player that had no believable chance.

private:
    static Grade gradeOf(double worth) {
        const auto below =
            std::ranges::count_if(gradeFloors, [&](double floor) { return worth < floor; });
        return static_cast<Grade>(static_cast<int>(Grade::Best) + below);
    }

    /// The chance is `counted` for its one cell, or else is in `odds`.
    void addShots(const Event& event, int turn, const std::optional<Odds>& odds,
                  std::optional<double> counted, bool byWeapon) {
        for (const Cell cell : cellsOf(event))
            shots.push_back({.turn = turn,
                             .board = boardOf(event),
                             .cell = cell,
                             .dying = isDyingShot(event),
                             .chance = odds ? odds->chance[cell] : counted.value_or(0),
                             .exact = counted || (odds && odds->layouts),
                             .believable = !odds || odds->believable(),
                             .carried = byWeapon && !isDyingShot(event)});
        // Where the odds cannot tell, nobody was lucky or unlucky.
        if (odds && !odds->believable())
            unforeseen[opponentOf(boardOf(event))] += hitsIn(event);
    }

    void gradeWeapon(const Rules& rules, const Events& known, const Event& use, int turn) {
        weapon = appraiseWeapon(rules, known, use);
        shots.push_back({.turn = turn,
                         .board = boardOf(use),
                         .cell = cellsOf(use).front(),
                         .grade = weapon ? gradeOf(weapon->worth) : Grade::Forced,
                         .worth = weapon ? weapon->worth : 1,
                         .believable = weapon.has_value(),
                         .weapon = weaponOf(use)});
    }

    void grade(const DeducedBoard& deduced, const std::optional<Odds>& odds) {
        const Appraisal& appraisal = notes->appraisal;
        const Cells unfired = deduced.evidence.unfired().cells();
        const auto possible =
            odds ? std::ranges::count_if(unfired, [&](Cell cell) { return odds->chance[cell] > 0; })
                 : 1;
        auto surplus = countOf(appraisal.worth) - possible;
        for (int i = 0; i < countOf(appraisal.worth); ++i) {
            ReviewedShot& shot = shots[i];
            const bool empty = (odds ? odds->chance[shot.cell] : shot.chance) == 0;
            if (empty ? surplus-- > 0 : !appraisal.worth[i])
                continue;
            shot.worth = appraisal.worth[i].value_or(0);
            shot.grade = empty ? Grade::Blunder : gradeOf(shot.worth);
            if (empty)
                shot.proof = whyEmpty(deduced, shot.cell);
        }
    }
};

} // namespace

double Review::luck(int player) const {
    return turns.empty() ? 0 : turns.back().hits[player] - turns.back().expectedHits[player];
}

std::vector<ReviewedShot> Review::shotsOf(int turn) const {
    std::vector<ReviewedShot> own;
    std::ranges::copy_if(shots, std::back_inserter(own), [turn](const ReviewedShot& shot) {
        return shot.turn == turn && shot.chosen();
    });
    return own;
}

std::vector<ReviewedShot> Review::costliest(const std::vector<int>& players, int most) const {
    std::vector<ReviewedShot> ranked = shots;
    std::ranges::stable_sort(ranked, {}, [](const ReviewedShot& shot) {
        return std::pair(shot.grade != Grade::Blunder, shot.worth);
    });
    std::vector<ReviewedShot> worst;
    for (const ReviewedShot& shot : ranked) {
        if (countOf(worst) < most && shot.grade >= Grade::Doubtful &&
            contains(players, opponentOf(shot.board)) &&
            std::ranges::count(worst, shot.turn, &ReviewedShot::turn) == 0)
            worst.push_back(shot);
    }
    return worst;
}

std::optional<int> Review::turningPoint(int winner) const {
    std::optional<int> since;
    for (int turn = countOf(turns) - 1;
         turn >= 0 && turns[turn].hits[winner] > turns[turn].hits[opponentOf(winner)]; --turn)
        since = turn;
    return since;
}

Reviewer::Reviewer(Rules rules, std::vector<Turn> turns, OddsEffort effort)
    : m_rules(std::move(rules)), m_turns(std::move(turns)), m_effort(effort) {}

void Reviewer::advance(const std::function<bool()>& enough, const std::stop_token& stop) {
    std::vector<std::optional<TurnReview>> parts(m_turns.size());
    const int first = countOf(m_review.turns);
    std::atomic<int> next = first;
    inTwoHalves([&](int /*half*/) {
        for (int index = next++; index < countOf(m_turns); index = next++) {
            checkStop(stop);
            parts[index].emplace(m_rules, m_turns, index, m_effort, stop);
            if (enough())
                break;
        }
    });

    ReviewedTurn running = first > 0 ? m_review.turns.back() : ReviewedTurn{};
    for (int index = first; index < countOf(m_turns) && parts[index]; ++index) {
        const TurnReview& part = *parts[index];
        running.player = m_turns[index].player;
        running.captains = part.notes ? part.notes->appraisal.captains : Cells();
        running.weapon = part.weapon;
        if (part.notes)
            m_notes[running.player].push_back(*part.notes);
        for (const Event& event : m_turns[index].events)
            running.hits[opponentOf(boardOf(event))] += hitsIn(event);
        for (const int player : {0, 1})
            running.expectedHits[player] += part.unforeseen[player];
        for (const ReviewedShot& shot : part.shots) {
            running.expectedHits[opponentOf(shot.board)] += shot.believable ? shot.chance : 0;
            m_review.shots.push_back(shot);
        }
        m_review.turns.push_back(running);
    }
    for (const int player : {0, 1}) {
        m_review.debriefs[player] = detail::debriefFrom(m_rules, m_turns, m_notes[player]);
        m_review.skill[player] = m_review.debriefs[player].skill;
    }
}

Review reviewOf(const Rules& rules, const std::vector<Turn>& turns, OddsEffort effort,
                const std::stop_token& stop, std::atomic<int>* turnsDone) {
    Reviewer reviewer(rules, turns, effort);
    reviewer.advance(
        [turnsDone] {
            if (turnsDone != nullptr)
                ++*turnsDone;
            return false;
        },
        stop);
    return reviewer.soFar();
}

std::optional<double> skillOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                              const std::stop_token& stop) {
    return debriefOf(rules, turns, player, stop).skill;
}

} // namespace seabattle
