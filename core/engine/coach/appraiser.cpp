#include "engine/coach/appraiser.h"

#include "engine/belief/endgame.h"
#include "engine/belief/salvo_scores.h"
#include "engine/players/computer.h"
#include <functional>

namespace seabattle::detail {

namespace {

using Values = CellMap<double>;

Cell highestOf(const Values& values, const Cells& cells) {
    return std::ranges::max(cells, {}, [&](Cell cell) { return values[cell]; });
}

double shareOf(double value, double best) {
    return best > 0 ? std::min(value / best, 1.0) : 1;
}

/// Takes the shots best first, each against the best cell that was still open beside those before.
/// `valuesAfter` gives the values once a cell is taken. A value may be out by `doubt`.
std::vector<std::optional<double>> worthOfSet(const Cells& shots, Cells open, Values values,
                                              const std::function<Values(Cell)>& valuesAfter,
                                              double doubt = 0) {
    std::vector<std::optional<double>> worth(shots.size());
    for (Cells left = shots; !left.empty();) {
        const Cell shot = highestOf(values, left);
        const double best = values[highestOf(values, open)];
        if (best > 0)
            worth[std::ranges::find(shots, shot) - shots.begin()] =
                shareOf(values[shot] > 0 ? values[shot] + doubt : 0, best);
        std::erase(left, shot);
        std::erase(open, shot);
        if (!left.empty())
            values = valuesAfter(shot);
    }
    return worth;
}

} // namespace

Appraiser::Appraiser(const Rules& rules, const Events& seen, int count, const Odds* quickOdds,
                     const std::stop_token& stop)
    : m_evidence(rules, seen),
      m_tuning(Tuning::of(rules)),
      m_groups(ShipGroups::of(m_evidence)),
      m_belief(m_groups ? weigh(*m_groups, {}, beliefRounds) : Belief{}),
      m_odds{Values(rules)} {
    if (m_belief.mass > 0) {
        m_scores.emplace(*m_groups, m_belief, m_tuning);
        m_odds.chance = chancesIn(*m_groups, m_belief);
        findCaptainsCells(seen, count);
        return;
    }
    m_odds = quickOdds != nullptr ? *quickOdds
                                  : oddsOf(rules, seen, OddsEffort::Quick, stop).value_or(m_odds);
    m_captains = m_evidence.unfired().cells();
    std::ranges::stable_sort(m_captains, std::greater(),
                             [&](Cell cell) { return m_odds.chance[cell]; });
    m_captains.resize(count);
}

void Appraiser::findCaptainsCells(const Events& seen, int count) {
    const Rules& rules = m_evidence.rules;
    Random random(0);
    if (!rules.firesSalvos() && m_evidence.tally.disclosedShips.empty())
        m_equals =
            playOutEndgame(m_evidence, *m_groups, *m_scores, {}, m_tuning.endgameLayouts).cells();
    if (!m_equals.empty()) {
        m_captains = {random.pick(m_equals)};
        return;
    }
    m_captains = aim(rules, Level::Captain, seen, count, random);
    m_equals = m_captains;
    for (const Cell cell : m_evidence.unfired().cells()) {
        if (m_scores->cells[cell] > m_scores->cells[m_captains.front()] * (1 - 1e-9))
            m_equals.push_back(cell);
    }
}

Appraisal Appraiser::of(const Cells& shots) const {
    return {m_scores ? worthByScores(shots) : worthByOdds(shots), m_captains};
}

std::vector<std::optional<double>> Appraiser::worthByOdds(const Cells& shots) const {
    if (!m_odds.believable())
        return std::vector<std::optional<double>>(shots.size());
    // The best of many estimates is too high, and this one may be too low.
    return worthOfSet(
        shots, m_evidence.unfired().cells(), m_odds.chance, [&](Cell) { return m_odds.chance; },
        m_odds.error);
}

std::vector<std::optional<double>> Appraiser::worthByScores(const Cells& shots) const {
    const Cells open = m_evidence.unfired().cells();
    if (m_evidence.rules.report == Report::Summary) {
        SalvoScores salvo(m_evidence, *m_groups, m_belief, m_tuning);
        return worthOfSet(shots, open, salvo.gains(), [&](Cell taken) {
            salvo.add(taken);
            return salvo.gains();
        });
    }
    if (shots.size() > 1) {
        Belief belief = m_belief;
        return worthOfSet(shots, open, m_scores->cells, [&](Cell taken) {
            discount(belief, *m_groups, taken);
            return Scores(*m_groups, belief, m_tuning).cells;
        });
    }
    const Cell shot = shots.front();
    double worth = 0;
    for (const Cell equal : m_equals)
        worth = std::max({worth, shareOf(m_scores->cells[shot], m_scores->cells[equal]),
                          shareOf(m_odds.chance[shot], m_odds.chance[equal])});
    return {worth};
}

double Appraiser::searchWorthOf(Cell cell) const {
    if (!m_scores)
        return 0;
    Tuning searching = m_tuning;
    searching.wounded = 0;
    const Values scores = Scores(*m_groups, m_belief, searching).cells;
    const double best = scores[highestOf(scores, m_evidence.unfired().cells())];
    return best > 0 ? scores[cell] / best : 0;
}

} // namespace seabattle::detail
