#include "engine/players/aim.h"

namespace seabattle {

CellSet besideOpenHits(const DeducedBoard& deduced) {
    const Evidence& evidence = deduced.evidence;
    CellSet wounds = deduced.hits;
    if (evidence.rules.relocation && evidence.lastHit)
        wounds = CellSet(Cells{*evidence.lastHit});
    for (const Cells& wreck : deduced.wrecks)
        wounds -= CellSet(wreck);
    for (const Salvo& salvo : evidence.salvos) {
        if (std::ranges::any_of(salvo.hits, [&](int ship) { return evidence.tally.afloat[ship]; }))
            wounds |= CellSet(salvo.cells) - deduced.misses;
    }
    return wounds.keepOut(evidence.rules.shapes == Shapes::Free ? Touching::None
                                                                : Touching::Corners);
}

Cells aimAsCadet(const DeducedBoard& deduced, int count, Random& random) {
    ShotList shots(deduced.evidence, deduced.border, count, random);
    shots.takeDisclosed();
    // A ship that flees is seldom beside its last hit, so a ring comes first.
    CellSet heard;
    for (const CellSet& ring : deduced.evidence.openRings())
        heard |= ring;
    if (deduced.evidence.rules.relocation)
        shots.takeAll(heard);
    shots.takeAll(besideOpenHits(deduced));
    shots.takeAll(heard);
    return shots.finish();
}

} // namespace seabattle
