#include "engine/dutchman.h"

#include "rules/shapes.h"

#include <cmath>
#include <limits>

namespace seabattle {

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

int expectedDutchmanShots(const Rules& rules) {
    // Each side needs the last of k random cells; the game ends with the sooner of the two.
    const double k = rules.decks();
    const double share = 1 - 2 / (k + 1) + 1 / (2 * k + 1);
    return 10 * static_cast<int>(std::lround(rules.area() * share / 10));
}

} // namespace seabattle
