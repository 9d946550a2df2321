#include "engine/players/aim.h"

namespace seabattle {

namespace {

/// How many of its latest shots or salvos it remembers.
constexpr int attentionSpan = 2;

} // namespace

Cells aimAsCabinBoy(const DeducedBoard& deduced, const Events& seen, int count, Random& random) {
    CellSet fresh;
    for (int index = std::max(0, countOf(seen) - attentionSpan); index < countOf(seen); ++index)
        fresh |= CellSet(cellsOf(seen[index])) - deduced.misses;
    // Half the time it also forgets that no ship can lie beside a sunk one.
    ShotList shots(deduced.evidence, random.oneIn(2) ? CellSet() : deduced.border, count, random);
    shots.takeDisclosed();
    shots.takeOne(besideOpenHits(deduced) & fresh.keepOut(Touching::Corners));
    return shots.finish();
}

} // namespace seabattle
