#include "engine/deduction/ship_candidates.h"
#include "engine/odds/dutchman.h"
#include "engine/players/aim.h"

#include "engine/weapons/weapon_habits.h"
#include <map>

namespace seabattle {
namespace {

using CellScores = std::map<Cell, std::int64_t>;

void takeBest(ShotList& shots, const CellScores& scores) {
    std::map<std::int64_t, CellSet, std::greater<>> ranks;
    for (const auto& [cell, score] : scores)
        ranks[score].insert(cell);
    for (const auto& [score, cells] : ranks)
        shots.takeAll(cells);
}

/// Scores cells by the places of wounded ships that cover them; places that explain more hits
/// count for much more.
CellScores scoreWounded(const Evidence& evidence, const ShipCandidates& candidates) {
    CellScores scores;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (!evidence.tally.afloat[ship] || !candidates.of(ship))
            continue;
        std::vector<Hull> wounded = *candidates.of(ship);
        std::erase_if(wounded, [&](const Hull& hull) { return !hull.meets(evidence.tally.fired); });
        for (const Hull& hull : wounded) {
            const std::int64_t weight = std::int64_t{1}
                                        << (20 + 2 * hull.cellsIn(evidence.tally.fired));
            for (const Cell cell : hull.cells())
                scores[cell] += weight / countOf(wounded);
        }
    }
    return scores;
}

/// On a large board the search is mostly luck. If Mate also finished ships as well as Captain, the
/// two would be hard to tell apart.
bool guessesWhichWay(const Rules& rules) {
    return rules.report == Report::Outline && rules.area() > 100;
}

/// Every `step`th diagonal: of all such patterns, one with the fewest cells left in `waters`.
/// Each shot makes its pattern shorter still, so the choice holds from turn to turn.
CellSet diagonals(const CellSet& waters, int step, Random& random) {
    std::vector<CellSet> patterns = diagonalsOf(waters, step);
    std::erase_if(patterns, [](const CellSet& pattern) { return pattern.empty(); });
    if (patterns.empty())
        return {};
    random.shuffle(patterns);
    return *std::ranges::min_element(patterns, {}, &CellSet::size);
}

/// The spacing of the diagonals that no ship of this length can slip between.
int spacingFor(const Rules& rules, int decks) {
    return rules.shapes == Shapes::Straight ? decks : std::min(decks, 2);
}

void hunt(ShotList& shots, const Evidence& evidence, const ShipCandidates& candidates,
          Random& random) {
    const Rules& rules = evidence.rules;
    std::map<int, CellSet, std::greater<>> watersByLength;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        if (evidence.tally.afloat[ship])
            watersByLength[rules.ships[ship]] |= candidates.reach(ship);
    }
    for (const auto& [decks, waters] : watersByLength)
        shots.takeAll(diagonals(shots.open() & waters, spacingFor(rules, decks), random));
    for (const auto& [decks, waters] : watersByLength)
        shots.takeAll(waters);
}

void chaseDutchman(ShotList& shots, const DeducedBoard& deduced, Random& random) {
    const Evidence& evidence = deduced.evidence;
    const CellSet waters = dutchmanWaters(evidence);
    shots.takeAll(detail::whereRingsMeet(evidence) & waters);
    shots.takeAll(besideOpenHits(deduced) & waters);
    shots.takeAll(
        diagonals(waters, spacingFor(evidence.rules, evidence.tally.decksAfloat), random));
    shots.takeAll(waters);
}

} // namespace

Cells aimAsMate(const DeducedBoard& deduced, int count, Random& random) {
    const Evidence& evidence = deduced.evidence;
    ShotList shots(evidence, deduced.border, count, random);
    if (evidence.rules.relocation) {
        chaseDutchman(shots, deduced, random);
        return shots.finish();
    }
    const ShipCandidates candidates(evidence);
    shots.takeDisclosed();
    const CellScores wounded = scoreWounded(evidence, candidates);
    if (guessesWhichWay(evidence.rules)) {
        CellSet possible;
        for (const auto& [cell, score] : wounded)
            possible.insert(cell);
        shots.takeAll(possible & besideOpenHits(deduced));
    }
    takeBest(shots, wounded);
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (evidence.tally.afloat[ship] && !candidates.of(ship))
            shots.takeAll(besideOpenHits(deduced) & candidates.reach(ship));
    }
    if (!evidence.soundings.empty())
        shots.takeAll(detail::whereRingsMeet(evidence) & candidates.reachOfTargets());
    hunt(shots, evidence, candidates, random);
    return shots.finish();
}

} // namespace seabattle
