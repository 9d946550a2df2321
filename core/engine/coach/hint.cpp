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

} // namespace

Hint hintFor(const Rules& rules, const Events& seen, int count, const Odds& odds) {
    using enum Hint::Reason;
    const DeducedBoard deduced(rules, seen);
    Random random(0);
    Hint hint{
        withoutEmptyCells(aim(rules, Level::Captain, seen, count, random), deduced.evidence, odds)};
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
    } else if (const auto groups = ShipGroups::of(deduced.evidence)) {
        const Belief belief = weigh(*groups, {}, beliefRounds);
        if (belief.mass > 0) {
            const Scores scores(*groups, belief, Tuning::of(rules));
            hint.reason = scores.lattice.contains(hint.cells.front()) ? Diagonals : Roomy;
            hint.decks = scores.latticeStep;
        }
    }
    return hint;
}

} // namespace seabattle
