#include "engine/aim.h"

namespace seabattle {

CellSet besideOpenHits(const Chart& chart) {
    const Evidence& evidence = chart.evidence;
    CellSet wounds = chart.hits;
    if (evidence.rules.relocation && evidence.lastHit)
        wounds = CellSet(Cells{*evidence.lastHit});
    for (const Cells& wreck : chart.wrecks)
        wounds -= CellSet(wreck);
    for (const Salvo& salvo : evidence.salvos) {
        if (std::ranges::any_of(salvo.hits, [&](int ship) { return evidence.tally.afloat[ship]; }))
            wounds |= CellSet(salvo.cells) - chart.misses;
    }
    return wounds.keepOut(evidence.rules.shapes == Shapes::Free ? Touching::None
                                                                : Touching::Corners);
}

Cells aimAsCadet(const Chart& chart, int count, Random& random) {
    ShotList shots(chart.evidence, chart.border, count, random);
    shots.takeDisclosed();
    shots.takeAll(besideOpenHits(chart));
    return shots.finish();
}

} // namespace seabattle
