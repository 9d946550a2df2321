#include "engine/odds/dutchman.h"

#include "rules/shapes.h"

#include <cmath>
#include <functional>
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

/// What the reports say of a ship since it last moved.
struct Trail {
    CellSet open;
    Cells hits;
    std::vector<Sounding> soundings;
};

using PlaceVisit = std::function<void(const Hull&, double weight)>;

/// The places of a ship that cover all the hits, agree with the echoes and otherwise lie in open
/// water: all if there are few, and otherwise a sample.
void forEachPlace(const Rules& rules, int decks, Trail trail, int work, Random& random,
                  const PlaceVisit& visit) {
    const Cells& hits = trail.hits;
    CellSet& open = trail.open;
    for (const Sounding& sounding : trail.soundings) {
        if (!(sounding.quiet & CellSet(hits)).empty())
            return;
        open -= sounding.quiet;
    }
    if (std::ranges::any_of(hits, [&](Cell hit) {
            const Cell apart = hit - hits.front();
            return std::max(std::abs(apart.row), std::abs(apart.column)) >= decks;
        }))
        return;
    const auto shapes = shapesOf(decks, rules.shapes);
    const CellSet needed(hits);
    const CellSet blocked = CellSet::wholeBoard(rules) - open - needed;
    const auto add = [&](const Hull& hull, double weight) {
        if (hull.onBoard(rules) && !hull.meets(blocked) &&
            (hits.size() < 2 || hull.cellsIn(needed) == countOf(hits)) &&
            std::ranges::all_of(trail.soundings,
                                [&](const Sounding& any) { return hull.meets(any.ring); }))
            visit(hull, weight);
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
        return;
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
}

/// The ship's history if it last moved after some hit, or never did.
struct LastMove {
    Estimate now;
    std::vector<std::pair<Hull, double>> hulls; ///< The places that make up `now`, if asked for.
    double places = 0;                          ///< That it could move to.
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

std::vector<LastMove> historiesOf(const Rules& rules, const Events& seen, int work, Random& random,
                                  bool withHulls) {
    Cells hits;
    CellSet openNow = CellSet::wholeBoard(rules);
    std::vector openAfterHits{openNow};
    std::vector<std::vector<Sounding>> heardAfterHits(1);
    for (const Event& event : seen) {
        if (const auto* echo = std::get_if<Echo>(&event))
            heardAfterHits.back().emplace_back(rules, *echo, CellSet::wholeBoard(rules) - openNow);
        const auto* shot = shotOf(event);
        if (shot != nullptr)
            openNow.erase(shot->cell);
        if (shot != nullptr && shot->struckShip()) {
            hits.push_back(shot->cell);
            openAfterHits.push_back(openNow);
            heardAfterHits.emplace_back();
        }
    }
    // Up to a hit, or with one past the last, up to now.
    const auto trailOf = [&](int moved, int hit) {
        const int known = std::min(hit, countOf(hits));
        Trail trail{hit == known ? openAfterHits[hit] : openNow,
                    {hits.begin() + moved, hits.begin() + known}};
        for (int after = moved; after < hit; ++after)
            std::ranges::copy(heardAfterHits[after], std::back_inserter(trail.soundings));
        return trail;
    };
    std::vector<LastMove> histories;
    for (int moved = 0; moved <= countOf(hits) && countOf(hits) < rules.decks(); ++moved) {
        const int decks = rules.decks() - moved;
        const auto placesAfter = [&](int hit) {
            double total = 0;
            forEachPlace(rules, decks, trailOf(moved, hit), work / 8, random,
                         [&](const Hull&, double weight) { total += weight; });
            return total;
        };
        LastMove history{Estimate(rules)};
        forEachPlace(rules, decks, trailOf(moved, countOf(hits) + 1), work, random,
                     [&](const Hull& hull, double weight) {
                         history.now.total += weight;
                         hull.forEachCell([&](Cell cell) { history.now.cells[cell] += weight; });
                         if (withHulls)
                             history.hulls.emplace_back(hull, weight);
                     });
        history.places = std::max({placesAfter(moved), history.now.total, 1.0});
        for (int hit = moved + 1; hit <= countOf(hits); ++hit)
            history.agreeing.push_back(placesAfter(hit) / history.places);
        histories.push_back(std::move(history));
    }
    return histories;
}

} // namespace

CellSet dutchmanWaters(const Evidence& evidence) {
    // A ship that stayed may be cut in two, but its parts are still joined through its hits.
    const CellSet unfired = evidence.unfired() - evidence.quiet;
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
    const std::vector<LastMove> histories = historiesOf(rules, seen, work, random, false);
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
    const Evidence evidence(rules, seen);
    const Cells waters = dutchmanWaters(evidence).cells();
    odds.total = 1;
    for (const Cell cell : waters)
        odds.cells[cell] = 1.0 * evidence.tally.decksAfloat / countOf(waters);
    return odds;
}

std::vector<std::pair<Hull, double>> detail::dutchmanPlaces(const Rules& rules, const Events& seen,
                                                            int work, Random& random) {
    const std::vector<LastMove> histories = historiesOf(rules, seen, work, random, true);
    std::vector<double> weights(histories.size());
    for (const Owner& owner : owners)
        std::ranges::transform(weights, weightsOf(histories, owner), weights.begin(), std::plus());
    std::vector<std::pair<Hull, double>> places;
    for (int moved = 0; moved < countOf(histories); ++moved) {
        for (const auto& [hull, weight] : histories[moved].hulls)
            places.emplace_back(hull, weight * weights[moved]);
    }
    return places;
}

int expectedDutchmanShots(const Rules& rules) {
    // Each side needs the last of k random cells; the game ends with the sooner of the two.
    const double k = rules.decks();
    const double share = 1 - 2 / (k + 1) + 1 / (2 * k + 1);
    return 10 * static_cast<int>(std::lround(rules.area() * share / 10));
}

} // namespace seabattle
