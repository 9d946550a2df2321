#include "engine/chart.h"

#include "engine/prospects.h"
#include "rules/shapes.h"

namespace seabattle {
namespace {

std::vector<Cells> locateWrecks(const Evidence& evidence) {
    std::vector<Cells> wrecks;
    std::optional<Prospects> prospects;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (evidence.tally.afloat[ship])
            continue;
        const CellSet& told = evidence.clues[ship].required;
        // Answers from paper may be false, and pin one ship on scattered cells.
        if (evidence.rules.relocation || (told.size() == evidence.rules.ships[ship] &&
                                          isShape(told.cells(), evidence.rules.shapes))) {
            wrecks.push_back(told.cells());
            continue;
        }
        if (!prospects)
            prospects.emplace(evidence);
        if (const auto& places = prospects->of(ship); places && places->size() == 1)
            wrecks.push_back(places->front().cells());
    }
    return wrecks;
}

} // namespace

Chart::Chart(Evidence known)
    : evidence(std::move(known)),
      wrecks(locateWrecks(evidence)),
      hits(evidence.hits),
      misses(evidence.misses) {
    const Rules& rules = evidence.rules;
    CellSet wrecked;
    for (const Cells& wreck : wrecks)
        wrecked |= CellSet(wreck);
    hits |= wrecked;
    const CellSet around = wrecked.keepOut(rules.touching) - wrecked;
    if (!rules.relocation)
        border = around & evidence.unfired();
    for (const Salvo& salvo : evidence.salvos) {
        const CellSet cells(salvo.cells);
        const bool explained = (cells & wrecked).size() == countOf(salvo.hits);
        misses |= explained ? cells - wrecked : cells & around;
    }
}

} // namespace seabattle
