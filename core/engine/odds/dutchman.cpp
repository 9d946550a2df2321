#include "engine/odds/dutchman.h"

#include "rules/shapes.h"

#include <cmath>
#include <limits>

namespace seabattle {
namespace {

constexpr double chanceToStay = 1.0 / 3;
constexpr int relocationsCompared = 40;
constexpr int relocationWork = 200'000;

/// The places of a ship that cover all of `hits` and otherwise lie within `open`: counted if there
/// are few to try, and otherwise sampled.
Estimate placesOf(const Rules& rules, int decks, const CellSet& open, const Cells& hits, int work,
                  Random& random) {
    const auto shapes = shapesOf(decks, rules.shapes);
    const CellSet needed(hits);
    const CellSet blocked = CellSet::wholeBoard(rules) - open - needed;
    const Cells starts = open.cells();
    const int anchors = hits.empty() ? countOf(starts) : decks;
    const std::int64_t all = std::int64_t{anchors} * countOf(shapes);
    const int shapesTried = all <= work ? countOf(shapes) : std::max(1, work / anchors);
    const double weight = 1.0 * countOf(shapes) / shapesTried;
    Estimate estimate(rules);
    for (int i = 0; i < shapesTried; ++i) {
        const Hull& shape = shapesTried == countOf(shapes) ? shapes[i] : random.pick(shapes);
        const Cell first = shape.firstCell();
        for (int anchor = 0; anchor < anchors; ++anchor) {
            const Hull hull = shape.at(hits.empty() ? starts[anchor] - first
                                                    : hits.front() - shape.nthCell(anchor));
            if (hull.onBoard(rules) && !hull.meets(blocked) &&
                (hits.size() < 2 || hull.cellsIn(needed) == countOf(hits))) {
                estimate.total += weight;
                hull.forEachCell([&](Cell cell) { estimate.cells[cell] += weight; });
            }
        }
    }
    return estimate;
}

} // namespace

CellSet dutchmanWaters(const Evidence& evidence) {
    // A ship that stayed may be cut in two, but its parts are still joined through its hits.
    const CellSet unfired = evidence.unfired();
    CellSet rest = unfired | evidence.hits;
    CellSet waters;
    while (const auto start = rest.nth(0)) {
        const CellSet pool = rest.joinedTo(*start, evidence.rules.shapes);
        if ((pool & unfired).size() >= evidence.tally.decksAfloat)
            waters |= pool & unfired;
        rest -= pool;
    }
    return waters;
}

Cells randomRelocation(const Rules& rules, const CellSet& fired, int decks, Random& random) {
    const auto shapes = shapesOf(decks, rules.shapes);
    for (int i = 0; i < 20'000; ++i) {
        const Hull hull = drawHull(shapes, rules, random);
        if (!hull.meets(fired))
            return hull.cells();
    }
    // So few places are left that listing them is quick.
    const auto places = placesFor(shapes, rules, fired, std::numeric_limits<int>::max());
    return places->empty() ? Cells{} : random.pick(*places).cells();
}

Cells slyRelocation(const Rules& rules, const Events& seen, int decks, Random& random) {
    const Estimate odds = dutchmanOdds(rules, seen, relocationWork, random);
    const CellSet fired = Evidence(rules, seen).tally.fired;
    Cells best;
    double lowest = std::numeric_limits<double>::max();
    for (int i = 0; i < relocationsCompared; ++i) {
        const Cells place = randomRelocation(rules, fired, decks, random);
        double highest = 0;
        for (const Cell cell : place)
            highest = std::max(highest, odds.cells[cell]);
        if (highest < lowest) {
            lowest = highest;
            best = place;
        }
    }
    return best;
}

Estimate dutchmanOdds(const Rules& rules, const Events& seen, int work, Random& random) {
    Cells hits;
    CellSet openNow = CellSet::wholeBoard(rules);
    CellSet openAtLastHit = openNow;
    for (const Event& event : seen) {
        const auto* shot = std::get_if<Shot>(&event);
        if (shot != nullptr)
            openNow.erase(shot->cell);
        if (shot != nullptr && shot->struckShip()) {
            hits.push_back(shot->cell);
            openAtLastHit = openNow;
        }
    }
    // One history for each hit after which it may last have moved, the latest first. Each is
    // weighed by the share of its places that the misses since the last hit have left.
    Estimate odds(rules);
    double prior = 1;
    for (int moved = countOf(hits); moved >= 0 && countOf(hits) < rules.decks(); --moved) {
        const Cells since(hits.begin() + moved, hits.end());
        const int decks = rules.decks() - moved;
        const Estimate now = placesOf(rules, decks, openNow, since, work, random);
        if (now.total > 0) {
            const double before =
                hits.empty() ? now.total
                             : placesOf(rules, decks, openAtLastHit, since, work / 4, random).total;
            const double weight =
                prior * (moved > 0 ? 1 - chanceToStay : 1) / std::max(before, now.total);
            odds.total += weight * now.total;
            odds.cells.add(now.cells, weight);
        }
        prior *= chanceToStay;
    }
    if (odds.total > 0)
        return odds;
    // No place was found, so the decks are spread over all the water that could hold them.
    const Cells waters = dutchmanWaters(Evidence(rules, seen)).cells();
    odds.total = 1;
    for (const Cell cell : waters)
        odds.cells[cell] = 1.0 * (rules.decks() - countOf(hits)) / countOf(waters);
    return odds;
}

int expectedDutchmanShots(const Rules& rules) {
    // Each side needs the last of k random cells; the game ends with the sooner of the two.
    const double k = rules.decks();
    const double share = 1 - 2 / (k + 1) + 1 / (2 * k + 1);
    return 10 * static_cast<int>(std::lround(rules.area() * share / 10));
}

} // namespace seabattle
