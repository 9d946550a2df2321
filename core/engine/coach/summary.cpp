#include "engine/coach/summary.h"

#include "engine/deduction/deduced_board.h"

namespace seabattle {
namespace {

int surplusOf(const Rules& rules, const Events& before, int shots) {
    if (shots == 1)
        return 0;
    const DeducedBoard deduced(rules, before);
    return std::max(0, shots - (deduced.evidence.unfired() - deduced.border).size());
}

} // namespace

Summary summarise(const PlayerView& view, int player) {
    Summary summary;
    Events before;
    for (const Turn& turn : view.turns) {
        Events told = turn.events;
        std::erase_if(told, [&](const Event& event) { return boardOf(event) == player; });
        int shots = 0;
        const int hitsBefore = summary.hits;
        for (const Event& event : told) {
            summary.sunk += sinkingsIn(event);
            if (isFire(event) && !isDyingShot(event)) {
                shots += countOf(cellsOf(event));
                summary.hits += hitsIn(event);
            }
        }
        const bool weapon = !told.empty() && weaponOf(told.front());
        summary.onTarget += std::min(summary.hits - hitsBefore, weapon ? 1 : shots);
        shots = weapon ? 1 : shots;
        summary.shots += shots == 0 ? 0 : shots - surplusOf(view.rules, before, shots);
        before.insert(before.end(), told.begin(), told.end());
    }
    return summary;
}

} // namespace seabattle
