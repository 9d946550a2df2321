#include "puzzle/reasoner.h"

namespace seabattle::detail {

namespace {

bool isOpen(const Sea& sea, Cell cell) {
    return cell.column >= 0 && (sea.open({Line::Row, cell.row}) >> cell.column & 1U) != 0;
}

/// Those that are open.
CellSet openAmong(const Sea& sea, Cell from, std::initializer_list<Cell> steps) {
    CellSet cells;
    for (const Cell step : steps) {
        if (isOpen(sea, from + step))
            cells.insert(from + step);
    }
    return cells;
}

std::optional<Given> givenAt(const Sea& sea, Cell cell) {
    const auto& given = sea.clues().puzzle.given;
    const auto found = given.find(cell);
    return found == given.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Reasoner::Found Reasoner::fullLine(Line line) const {
    if (m_sea.need(line) != 0 || m_sea.open(line) == 0)
        return {};
    const CellSet cells = m_sea.clues().puzzle.cellsOf(line);
    return PuzzleStep{.proved = {.water = cells},
                      .lit = cells,
                      .line = line,
                      .count = std::popcount(m_sea.ship(line))};
}

Reasoner::Found Reasoner::lastCells(Line line) const {
    if (m_sea.need(line) <= 0 || m_sea.need(line) != std::popcount(m_sea.open(line)))
        return {};
    const CellSet cells = m_sea.clues().puzzle.cellsOf(line);
    return PuzzleStep{
        .proved = {.ship = cells}, .lit = cells, .line = line, .count = m_sea.need(line)};
}

Reasoner::Found Reasoner::corners(Cell cell) const {
    const auto cornersOf = [this](Cell deck) {
        return openAmong(m_sea, deck, {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
    };
    const LineBits beside = Berth{{}, cell.column}.widened() & ~(1U << cell.column);
    if (((m_sea.open({Line::Row, cell.row - 1}) | m_sea.open({Line::Row, cell.row + 1})) &
         beside) == 0)
        return {};
    PuzzleStep step{.lit = m_sea.drawing().ship.joinedTo(cell, Shapes::Straight)};
    for (const Cell deck : step.lit.cells())
        step.proved.water |= cornersOf(deck);
    return step;
}

Reasoner::Found Reasoner::end(Cell cell) const {
    const auto part = givenAt(m_sea, cell);
    if (!part || part == Given::Middle)
        return {};
    constexpr std::array<Cell, 4> onwards{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const CellSet sides = openAmong(m_sea, cell, {onwards[0], onwards[1], onwards[2], onwards[3]});
    if (sides.empty())
        return {};
    const CellSet next =
        part == Given::Boat
            ? CellSet()
            : openAmong(m_sea, cell,
                        {onwards[static_cast<int>(*part) - static_cast<int>(Given::Top)]});
    return PuzzleStep{.proved = {next, sides - next},
                      .lit = CellSet({cell}),
                      .length = part == Given::Boat ? 1 : 0};
}

Reasoner::Found Reasoner::middle(Cell cell) const {
    if (givenAt(m_sea, cell) != Given::Middle)
        return {};
    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        const Cell along = axis == Line::Row ? Cell{0, 1} : Cell{1, 0};
        const Cell across{along.column, along.row};
        const auto blocks = [this](Cell next) {
            return !isOpen(m_sea, next) && !m_sea.isDeck(next);
        };
        const int lacking =
            2 - (m_sea.isDeck(cell + along) ? 1 : 0) - (m_sea.isDeck(cell - along) ? 1 : 0);
        const Line line = Line::through(cell, axis);
        if (blocks(cell + along) || blocks(cell - along) || m_sea.need(line) < lacking)
            return PuzzleStep{.proved = {openAmong(m_sea, cell, {across, Cell() - across}),
                                         openAmong(m_sea, cell, {along, Cell() - along})},
                              .lit = CellSet({cell}),
                              .line = line};
    }
    return {};
}

Reasoner::Found Reasoner::wholeShip(Cell cell) {
    for (const Berth& run : survey().unfinished) {
        if (run.line.at(run.start) == cell && run.length == survey().longestLeft()) {
            const CellSet cells(run.cells());
            return PuzzleStep{.proved = {.water = cells.keepOut(Touching::None)},
                              .lit = cells,
                              .length = run.length};
        }
    }
    return {};
}

} // namespace seabattle::detail
