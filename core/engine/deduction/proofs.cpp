#include "engine/deduction/proofs.h"

#include "rules/shapes.h"

namespace seabattle {

std::optional<Cell> tooClose(const DeducedBoard& deduced, PieceKind kind, Cell cell) {
    const Evidence& evidence = deduced.evidence;
    const Rules& rules = evidence.rules;
    const CellSet here({cell});
    const auto near = [&](PieceKind other) {
        return here.keepOut(touchingBetween(rules, kind, other));
    };
    CellSet otherShips = kind == PieceKind::Ship ? CellSet() : deduced.hits;
    for (const Cells& wreck : deduced.wrecks)
        otherShips |= CellSet(wreck);
    // A deck across a corner cannot be of the same straight ship.
    if (rules.shapes == Shapes::Straight)
        otherShips |= deduced.hits - here.keepOut(Touching::Corners);
    const CellSet mines = evidence.mines | evidence.minesweepers | evidence.tally.disclosedMines;
    return (((otherShips & near(PieceKind::Ship)) | (mines & near(PieceKind::Mine))) - here).nth(0);
}

bool hasPlaceThrough(const Evidence& evidence, Cell deck) {
    const Rules& rules = evidence.rules;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        for (const Hull& shape : shapesOf(rules.ships[ship], rules.shapes)) {
            for (int i = 0; i < rules.ships[ship]; ++i) {
                const Hull hull = shape.at(deck - shape.nthCell(i));
                const CellSet others =
                    hull.onBoard(rules) ? evidence.hits - hull.cellSet() : CellSet();
                if (hull.onBoard(rules) && evidence.allows(ship, hull) &&
                    !hull.meets(others.keepOut(rules.touching)))
                    return true;
            }
        }
    }
    return false;
}

CellSet placesOfHits(const DeducedBoard& deduced, int ship) {
    const ShipClues& clues = deduced.evidence.clues[ship];
    CellSet places = clues.required;
    for (const ShipClues::Quota& quota : clues.quotas)
        places |= quota.cells;
    return (places & deduced.evidence.tally.fired) - clues.barred - deduced.misses;
}

std::optional<Cell> sonarThatCleared(const Evidence& evidence, Cell cell) {
    for (const Sounding& sounding : evidence.soundings) {
        if (sounding.quiet.contains(cell))
            return sounding.echo.cell;
    }
    return {};
}

Emptiness whyEmpty(const DeducedBoard& deduced, Cell cell) {
    using enum Emptiness::Reason;
    const Evidence& evidence = deduced.evidence;
    if (evidence.tally.disclosedMines.contains(cell))
        return {KnownMine};
    if (const auto sonar = sonarThatCleared(evidence, cell))
        return {Quiet, *sonar};
    if (evidence.rules.relocation)
        return {evidence.soundings.empty() ? NoRoom : NoLayout};
    if (const auto other = tooClose(deduced, PieceKind::Ship, cell))
        return {TooClose, *other};
    return {hasPlaceThrough(evidence, cell) ? NoLayout : NoRoom};
}

} // namespace seabattle
