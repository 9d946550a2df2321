#include "puzzle/reasoner.h"

namespace seabattle::detail {

bool Reasoner::finished() const {
    return std::ranges::all_of(m_sea.clues().lines,
                               [this](Line line) { return m_sea.open(line) == 0; });
}

void Reasoner::take(const Drawing& proved) {
    m_sea.add(proved);
    m_survey.reset();
}

std::optional<Clash> Reasoner::clash() {
    if (!m_clash)
        m_clash = plainClashIn(m_sea);
    return m_clash ? m_clash : survey().clash;
}

std::optional<PuzzleStep> Reasoner::next(Technique hardest) {
    if (plainClashIn(m_sea))
        return {};
    for (int index = 0; index <= static_cast<int>(std::min(hardest, Technique::ManyWays));
         ++index) {
        const auto rule = static_cast<Technique>(index);
        if (m_clash || (rule >= Technique::WholeShip && survey().clash))
            break;
        if (auto step = first(rule))
            return step;
    }
    return {};
}

Reasoner::Found Reasoner::first(Technique rule) {
    using enum Technique;
    Found step;
    const auto tryAt = [&](int focus) {
        if (!step)
            step = find(rule, focus);
    };
    const auto tryRange = [&](int from, int to, int stride) {
        for (int focus = from; focus != to + stride; focus += stride)
            tryAt(focus);
    };
    const auto tryCells = [&](bool open) {
        for (Line row; row.index < countOf(m_sea.clues().puzzle.rows) && !step; ++row.index)
            forEachBit(open ? m_sea.open(row) : m_sea.ship(row),
                       [&](int column) { tryAt(row.index * CellSet::rowCount + column); });
    };
    switch (rule) {
    case FullLine:
    case LastCells:
    case LineWays: tryRange(0, countOf(m_sea.clues().lines) - 1, 1); break;
    case Corners:
    case End:
    case Middle:
    case WholeShip:
    case GoesOn: tryCells(false); break;
    case Crowding: tryCells(true); break;
    case OnePlace:
    case CommonCells:
    case ShipWays: tryRange(limits::maxDecks, 1, -1); break;
    case Counting:
    case Overflow: tryRange(0, 1, 1); break;
    case ManyWays: tryRange(-limits::maxDecks, countOf(m_sea.clues().lines) - 1, 1); break;
    case NoShipFits: tryAt(0); break;
    case Suppose: break;
    }
    return step;
}

std::optional<PuzzleStep> Reasoner::find(Technique rule, int focus) {
    using enum Technique;
    const std::vector<Line>& lines = m_sea.clues().lines;
    const Cell cell = cellAt(focus);
    const bool onShip =
        rule == Corners || rule == End || rule == Middle || rule == WholeShip || rule == GoesOn;
    if (onShip && !m_sea.isDeck(cell))
        return {};
    Found step = [&]() -> Found {
        switch (rule) {
        case FullLine: return fullLine(lines[focus]);
        case Corners: return corners(cell);
        case End: return end(cell);
        case LastCells: return lastCells(lines[focus]);
        case Middle: return middle(cell);
        case WholeShip: return wholeShip(cell);
        case OnePlace: return onePlace(focus);
        case GoesOn: return goesOn(cell);
        case CommonCells: return commonCells(focus);
        case NoShipFits: return noShipFits();
        case Crowding: return crowding(cell);
        case Counting:
        case Overflow: return counting(static_cast<Line::Axis>(focus), rule == Overflow);
        case LineWays: return lineWays(lines[focus], false);
        case ShipWays: return shipWays(focus, false);
        case ManyWays: return focus < 0 ? shipWays(-focus, true) : lineWays(lines[focus], true);
        case Suppose: break;
        }
        return {};
    }();
    if (!step)
        return {};
    const CellSet open = m_sea.openCells();
    step->proved = {step->proved.ship & open, step->proved.water & open};
    step->rule = rule;
    step->focus = focus;
    if (onShip)
        step->cell = cell;
    return step->proved.decided().empty() ? std::nullopt : step;
}

} // namespace seabattle::detail
