#include "engine/odds/dutchman.h"

#include "rules/shapes.h"

#include <cmath>
#include <limits>

namespace seabattle {
namespace {

/// A kind of owner, with how common it is and how often it stays after a hit.
struct Owner {
    double share;
    double staying;
};
/// Mate and Captain always flee, and Cadet tosses a coin. A few people never move.
constexpr std::array owners{Owner{0.66, 0}, Owner{0.335, 0.5}, Owner{0.005, 1}};

constexpr int relocationsCompared = 40;
constexpr int relocationWork = 200'000;

/// The places of a ship that cover all of `hits` and otherwise lie within `open`: counted if there
/// are few, and otherwise sampled.
Estimate placesOf(const Rules& rules, int decks, const CellSet& open, const Cells& hits, int work,
                  Random& random) {
    Estimate estimate(rules);
    if (std::ranges::any_of(hits, [&](Cell hit) {
            const Cell apart = hit - hits.front();
            return std::max(std::abs(apart.row), std::abs(apart.column)) >= decks;
        }))
        return estimate;
    const auto shapes = shapesOf(decks, rules.shapes);
    const CellSet needed(hits);
    const CellSet blocked = CellSet::wholeBoard(rules) - open - needed;
    const auto add = [&](const Hull& hull, double weight) {
        if (hull.onBoard(rules) && !hull.meets(blocked) &&
            (hits.size() < 2 || hull.cellsIn(needed) == countOf(hits))) {
            estimate.total += weight;
            hull.forEachCell([&](Cell cell) { estimate.cells[cell] += weight; });
        }
    };
    const Cells starts = open.cells();
    const int anchors = hits.empty() ? countOf(starts) : decks;
    const bool tooMany = std::int64_t{anchors} * countOf(shapes) > work;
    const Cells through = hits.empty() ? hits : needed.joinedTo(hits.front(), rules.shapes).cells();
    if (const auto few = tooMany && rules.shapes != Shapes::Straight
                             ? grownPlaces(decks, rules.shapes, open | needed, through, work / 30)
                             : std::nullopt) {
        for (const Hull& hull : *few)
            add(hull, 1);
        return estimate;
    }
    const int shapesTried = tooMany ? std::max(1, work / anchors) : countOf(shapes);
    for (int i = 0; i < shapesTried; ++i) {
        const Hull& shape = tooMany ? random.pick(shapes) : shapes[i];
        const Cell first = shape.firstCell();
        for (int anchor = 0; anchor < anchors; ++anchor)
            add(shape.at(hits.empty() ? starts[anchor] - first
                                      : hits.front() - shape.nthCell(anchor)),
                1.0 * countOf(shapes) / shapesTried);
    }
    return estimate;
}

/// The ship's history if it last moved after some hit, or never did.
struct LastMove {
    Estimate now;
    double places = 0; ///< That it could move to.
    /// For each later hit, the share of those places that agree with the shots up to that hit.
    std::vector<double> agreeing;
};

/// For each history, the chance that this owner's ship has it and lies at any one of its places.
std::vector<double> weightsOf(const std::vector<LastMove>& histories, const Owner& owner) {
    std::vector<double> weights{owner.share};
    weights.resize(histories.size());
    for (int moved = 0; moved < countOf(histories); ++moved) {
        const LastMove& history = histories[moved];
        for (int later = 0; later < countOf(history.agreeing); ++later) {
            weights[moved + later + 1] +=
                weights[moved] * history.agreeing[later] * (1 - owner.staying);
            weights[moved] *= owner.staying;
        }
        weights[moved] /= history.places;
    }
    return weights;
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
    std::vector openAfterHits{openNow};
    for (const Event& event : seen) {
        const auto* shot = shotOf(event);
        if (shot != nullptr)
            openNow.erase(shot->cell);
        if (shot != nullptr && shot->struckShip()) {
            hits.push_back(shot->cell);
            openAfterHits.push_back(openNow);
        }
    }
    std::vector<LastMove> histories;
    for (int moved = 0; moved <= countOf(hits) && countOf(hits) < rules.decks(); ++moved) {
        const auto placesAfter = [&](int hit, const CellSet& open, int effort) {
            return placesOf(rules, rules.decks() - moved, open,
                            {hits.begin() + moved, hits.begin() + hit}, effort, random);
        };
        LastMove history{placesAfter(countOf(hits), openNow, work)};
        history.places = std::max(
            {placesAfter(moved, openAfterHits[moved], work / 8).total, history.now.total, 1.0});
        for (int hit = moved + 1; hit <= countOf(hits); ++hit)
            history.agreeing.push_back(placesAfter(hit, openAfterHits[hit], work / 8).total /
                                       history.places);
        histories.push_back(std::move(history));
    }
    Estimate odds(rules);
    for (const Owner& owner : owners) {
        const std::vector<double> weights = weightsOf(histories, owner);
        for (int moved = 0; moved < countOf(histories); ++moved) {
            odds.total += weights[moved] * histories[moved].now.total;
            odds.cells.add(histories[moved].now.cells, weights[moved]);
        }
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
