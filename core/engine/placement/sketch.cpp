#include "engine/placement/sketch.h"

#include "rules/shapes.h"

namespace seabattle {

Cells completedShip(const Rules& rules, const Cells& sketch, int decks, const CellSet& blocked,
                    Random& random) {
    const CellSet drawn(sketch);
    std::vector<Hull> ways;
    for (const Hull& shape : shapesOf(decks, rules.shapes)) {
        shape.forEachCell([&](Cell deck) {
            const Hull hull = shape.at(sketch.front() - deck);
            if (hull.onBoard(rules) && !hull.meets(blocked) &&
                hull.cellsIn(drawn) == countOf(sketch))
                ways.push_back(hull);
        });
    }
    return ways.empty() ? Cells() : random.pick(ways).cells();
}

} // namespace seabattle
