#include "engine/placement/perelman.h"

#include "rules/shapes.h"
#include <cstdlib>

namespace seabattle {
namespace {

constexpr int coolingRounds = 24;

CellSet waterOf(const Layout& layout, int except) {
    CellSet water;
    for (int i = 0; i < countOf(layout); ++i) {
        if (i != except && layout[i].decks > 1 && layout[i].placed())
            Hull(layout[i].cells).addTo(water, Touching::None);
    }
    return water;
}

/// The steps from a corner to a ship's farthest cell. Those along its longer leg count double, so
/// that the ships fill a square rather than a triangle.
int reachFrom(Cell corner, const Hull& hull) {
    int reach = 0;
    hull.forEachCell([&](Cell cell) {
        const int down = std::abs(cell.row - corner.row);
        const int across = std::abs(cell.column - corner.column);
        reach = std::max(reach, down + across + std::max(down, across));
    });
    return reach;
}

/// Moves one ship to the best of many random places. `noise` lets worse places win at times.
void settle(const Rules& rules, Layout& layout, int index, std::optional<Cell> corner, int noise,
            Random& random) {
    Piece& ship = layout[index];
    const CellSet denied = keepOutFor(rules, layout, ship.kind, index);
    const CellSet dry = CellSet::wholeBoard(rules) - waterOf(layout, index);
    const auto cost = [&](const Hull& hull) {
        return 4 * (hull.keepOut(Touching::None) & dry).size() +
               (corner ? 12 * reachFrom(*corner, hull) : 0) + random.below(noise);
    };
    const auto shapes = shapesOf(ship.decks, rules.shapes);
    Hull best(ship.cells);
    int least = cost(best);
    for (int i = 0; i < 2 * rules.area(); ++i) {
        const Hull hull = drawHull(shapes, rules, random);
        if (hull.meets(denied))
            continue;
        if (const int price = cost(hull); price <= least) {
            least = price;
            best = hull;
        }
    }
    ship.cells = best.cells();
}

Layout anneal(const Rules& rules, Layout layout, const std::vector<int>& movable,
              std::optional<Cell> corner, Random& random) {
    for (int round = 0; round < coolingRounds; ++round) {
        const int noise = 1 + (corner ? 8 : 2) * (coolingRounds - 1 - round);
        for (const int index : movable)
            settle(rules, layout, index, corner, noise, random);
    }
    return layout;
}

} // namespace

int waterTaken(const Rules& rules, const Layout& layout) {
    return (waterOf(layout, -1) & CellSet::wholeBoard(rules)).size();
}

Layout packIntoLeastWater(const Rules& rules, Layout layout, const std::vector<int>& movable,
                          Random& random) {
    return anneal(rules, std::move(layout), movable, {}, random);
}

Layout packIntoCorner(const Rules& rules, Layout layout, const std::vector<int>& movable,
                      Cell corner, Random& random) {
    return anneal(rules, std::move(layout), movable, corner, random);
}

} // namespace seabattle
