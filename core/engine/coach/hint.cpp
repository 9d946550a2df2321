#include "engine/coach/hint.h"

#include "engine/belief/scoring.h"
#include "engine/players/aim.h"
#include "engine/players/computer.h"

namespace seabattle {

namespace {

/// Captain's quick weighing may keep a cell that the full odds rule out.
Cells withoutEmptyCells(Cells cells, const Evidence& evidence, const Odds& odds) {
    for (Cell& cell : cells) {
        const Cells others = (evidence.unfired() - CellSet(cells)).cells();
        if (odds.chance[cell] == 0 && !others.empty())
            cell = std::ranges::max(others, {}, [&](Cell other) { return odds.chance[other]; });
    }
    std::erase_if(cells, [&](Cell cell) { return odds.chance[cell] == 0; });
    return cells;
}

CellSet openHitsOf(const DeducedBoard& deduced) {
    CellSet hits = deduced.hits;
    for (const Salvo& salvo : deduced.evidence.salvos)
        hits |= CellSet(salvo.cells) - deduced.misses;
    for (const Cells& wreck : deduced.wrecks)
        hits -= CellSet(wreck);
    return hits;
}

CellSet hitsBeside(Cell cell, const DeducedBoard& deduced) {
    const CellSet here({cell});
    return (openHitsOf(deduced) | here).joinedTo(cell, deduced.evidence.rules.shapes) - here;
}

/// In each pool of the group's waters, the shortest diagonals that every place must cross. Those of
/// its own pool run through `cell`.
std::array<CellSet, 2> linesThrough(Cell cell, const ShipGroup& group) {
    CellSet waters;
    for (const Spot& spot : group.spots)
        spot.forEachCell([&](Cell any) { waters.insert(any); });
    std::array<CellSet, 2> lines;
    while (const auto start = waters.nth(0)) {
        const CellSet pool = waters.joinedTo(*start, Shapes::Straight);
        const std::vector<CellSet> patterns = diagonalsOf(pool, group.decks);
        const auto best = std::ranges::min_element(patterns, {}, [&](const CellSet& pattern) {
            return std::pair(!pattern.contains(cell), pattern.size());
        });
        lines[(best - patterns.begin()) / group.decks] |= *best;
        waters -= pool;
    }
    return lines;
}

void explainSearch(Hint& hint, const ShipGroups& groups, const DeducedBoard& deduced) {
    const Belief belief = weigh(groups, {}, beliefRounds);
    if (!(belief.mass > 0))
        return;
    const Cell cell = hint.cells.front();
    const Scores scores(groups, belief, Tuning::of(*groups.rules));
    const auto hunted = std::ranges::find_if(groups.squads, [&](const ShipGroup& group) {
        return !group.told && group.decks == scores.latticeStep;
    });
    // A hit that is not explained may be on the very ship that the lines would promise.
    if (scores.lattice.contains(cell) && hunted->clearSpots == countOf(hunted->spots)) {
        hint.reason = Hint::Reason::Diagonals;
        hint.decks = hunted->decks;
        hint.lines = linesThrough(cell, *hunted);
        return;
    }
    for (const ShipGroup& group : groups.squads) {
        for (const Spot& spot : group.spots) {
            if (spot.has(cell))
                spot.forEachCell([&](Cell any) { hint.lit.insert(any); });
        }
    }
    hint.lit &= deduced.evidence.unfired();
    hint.lit.erase(cell);
}

Hint hintForWeapon(const Move& move, const Evidence& evidence, const Odds& odds) {
    Hint hint{.cells = move.cells, .reason = Hint::Reason::Weapon, .weapon = weaponOf(move.kind)};
    for (const Cell cell : evidence.unfired().cells())
        hint.bestShot = std::max(hint.bestShot, odds.chance[cell]);
    if (hint.weapon == Weapon::Sonar)
        return hint;
    for (const Cell cell :
         pathOf(evidence.rules, {0, *hint.weapon, move.cells}, evidence.tally.fired)) {
        if (odds.chance[cell] > 0)
            hint.lit.insert(cell);
    }
    return hint;
}

std::optional<CellSet> ringThrough(Cell cell, const Evidence& evidence) {
    std::vector<CellSet> rings = evidence.openRings();
    std::erase_if(rings, [cell](const CellSet& ring) { return !ring.contains(cell); });
    return rings.empty() ? std::nullopt
                         : std::optional(std::ranges::min(rings, {}, &CellSet::size));
}

} // namespace

Hint hintFor(const Rules& rules, const Events& seen, int count, const Odds& odds) {
    using enum Hint::Reason;
    const DeducedBoard deduced(rules, seen);
    Random random(0);
    const Move move = Computer(Level::Captain).attack(rules, seen, count, random);
    if (weaponOf(move.kind))
        return hintForWeapon(move, deduced.evidence, odds);
    Hint hint{withoutEmptyCells(move.cells, deduced.evidence, odds)};
    for (const Cell cell : hint.cells)
        hint.expectedHits += odds.chance[cell];

    if (hint.cells.size() != 1) {
        hint.reason = Salvo;
    } else if (hint.expectedHits == 1 &&
               (odds.layouts ||
                deduced.evidence.tally.disclosedShips.contains(hint.cells.front()))) {
        hint.reason = Certain;
    } else if (!rules.relocation && besideOpenHits(deduced).contains(hint.cells.front())) {
        hint.reason = Wounded;
        hint.lit = hitsBeside(hint.cells.front(), deduced);
    } else if (const auto ring = ringThrough(hint.cells.front(), deduced.evidence)) {
        hint.reason = Heard;
        hint.lit = *ring;
    } else if (const auto groups = ShipGroups::of(deduced.evidence)) {
        explainSearch(hint, *groups, deduced);
    }
    return hint;
}

} // namespace seabattle
