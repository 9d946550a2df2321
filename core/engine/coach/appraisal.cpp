#include "engine/coach/appraisal.h"

#include "engine/belief/endgame.h"
#include "engine/deduction/evidence.h"
#include "engine/odds/odds.h"
#include "engine/players/computer.h"
#include <functional>
#include <numeric>

namespace seabattle {

namespace {

using Values = CellMap<double>;

Values chancesIn(const ShipGroups& groups, const Belief& belief) {
    Values chances(*groups.rules);
    for (int index = 0; index < countOf(groups.squads); ++index) {
        const ShipGroup& group = groups.squads[index];
        for (int i = 0; group.mustBeSunk() && i < countOf(group.spots); ++i)
            group.spots[i].forEachCell(
                [&](Cell cell) { chances[cell] += belief.chances[index][i]; });
    }
    return chances;
}

Cell highestOf(const Values& values, const Cells& cells) {
    return std::ranges::max(cells, {}, [&](Cell cell) { return values[cell]; });
}

double shareOf(double value, double best) {
    return best > 0 ? std::min(value / best, 1.0) : 1;
}

/// Takes the shots best first, each against the best cell that was still open beside those before.
/// `valuesAfter` gives the values once a cell is taken.
std::vector<std::optional<double>> worthOfSet(const Cells& shots, Cells open, Values values,
                                              const std::function<Values(Cell)>& valuesAfter) {
    std::vector<std::optional<double>> worth(shots.size());
    for (Cells left = shots; !left.empty();) {
        const Cell shot = highestOf(values, left);
        const double best = values[highestOf(values, open)];
        if (best > 0)
            worth[std::ranges::find(shots, shot) - shots.begin()] = shareOf(values[shot], best);
        std::erase(left, shot);
        std::erase(open, shot);
        values = valuesAfter(shot);
    }
    return worth;
}

/// Where Captain has no scores, it fires at the likeliest cells.
Appraisal appraiseByOdds(const Evidence& evidence, const Events& seen, const Cells& shots,
                         const std::stop_token& stop) {
    const auto odds = oddsOf(evidence.rules, seen, OddsEffort::Quick, stop);
    const Values chances = odds ? odds->chance : Values(evidence.rules);
    Cells open = evidence.unfired().cells();
    const auto worth =
        worthOfSet(shots, open, chances, [&](Cell) -> const Values& { return chances; });
    std::ranges::stable_sort(open, std::greater(), [&](Cell cell) { return chances[cell]; });
    open.resize(shots.size());
    return {worth, open};
}

} // namespace

Appraisal appraise(const Rules& rules, const Events& seen, const Cells& shots,
                   const std::stop_token& stop) {
    const Evidence evidence(rules, seen);
    const auto groups = ShipGroups::of(evidence);
    Belief belief = groups ? weigh(*groups, {}, beliefRounds) : Belief{};
    if (!(belief.mass > 0))
        return appraiseByOdds(evidence, seen, shots, stop);

    Random random(0);
    Appraisal appraisal{.captains = aim(rules, Level::Captain, seen, countOf(shots), random)};
    const Tuning tuning = Tuning::of(rules);
    const Scores weighed(*groups, belief, tuning);
    const Values& scores = weighed.cells;
    if (shots.size() > 1) {
        appraisal.worth = worthOfSet(shots, evidence.unfired().cells(), scores, [&](Cell taken) {
            discount(belief, *groups, taken);
            return Scores(*groups, belief, tuning).cells;
        });
        return appraisal;
    }
    const Cell shot = shots.front();
    const Cell captains = appraisal.captains.front();
    const Values chances = chancesIn(*groups, belief);
    const double worth = std::max(shareOf(scores[shot], scores[captains]),
                                  shareOf(chances[shot], chances[captains]));
    // Near the end, Captain draws lots among the cells that play out equally well.
    const bool asGood =
        worth < 1 && !rules.firesSalvos() &&
        playOutEndgame(evidence, *groups, weighed, {}, tuning.endgameLayouts).contains(shot);
    appraisal.worth = {asGood ? 1 : worth};
    return appraisal;
}

} // namespace seabattle
