#include "puzzle/reasoner.h"

namespace seabattle::detail {

namespace {

/// One of these places is a ship's.
std::optional<PuzzleStep> oneOf(const std::vector<Berth>& berths, const Sea& sea) {
    // No cell lies in or beside so many places of one length.
    constexpr int mostThatCanAgree = 40;
    if (berths.empty() || countOf(berths) > mostThatCanAgree)
        return {};
    Agreement agreement;
    for (const Berth& berth : berths) {
        Sea way = sea;
        way.put(berth);
        agreement.add(way);
    }
    if (agreement.common() == sea.drawing())
        return {};
    PuzzleStep step{.proved = agreement.common(), .count = countOf(berths)};
    for (const Berth& berth : berths)
        step.lit |= CellSet(step.places.emplace_back(berth.cells()));
    return step;
}

} // namespace

Reasoner::Found Reasoner::onePlace(int length) {
    const std::vector<Berth>& berths = survey().berths[length];
    if (berths.empty() || countOf(berths) != survey().left[length])
        return {};
    PuzzleStep step{.length = length, .count = countOf(berths)};
    for (const Berth& berth : berths)
        step.lit |= CellSet(step.places.emplace_back(berth.cells()));
    step.proved = {step.lit, step.lit.keepOut(Touching::None) - step.lit};
    return step;
}

Reasoner::Found Reasoner::goesOn(Cell cell) {
    if (std::ranges::none_of(survey().unfinished,
                             [cell](const Berth& run) { return run.line.at(run.start) == cell; }))
        return {};
    std::vector<Berth> through;
    for (const std::vector<Berth>& berths : survey().berths) {
        std::ranges::copy_if(berths, std::back_inserter(through), [cell](const Berth& berth) {
            const Line::Axis axis = berth.line.axis;
            return berth.line == Line::through(cell, axis) &&
                   (berth.bits() >> (axis == Line::Row ? cell.column : cell.row) & 1U) != 0;
        });
    }
    return oneOf(through, m_sea);
}

Reasoner::Found Reasoner::commonCells(int length) {
    Found step = oneOf(survey().berths[length], m_sea);
    if (step)
        step->length = length;
    return step;
}

Reasoner::Found Reasoner::noShipFits() {
    const CellSet empty = m_sea.openCells() - survey().reach;
    return empty.empty()
               ? Found()
               : PuzzleStep{.proved = {.water = empty}, .lit = empty, .cell = *empty.nth(0)};
}

} // namespace seabattle::detail
