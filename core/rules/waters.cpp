#include "rules/waters.h"
#include "rules/weapons.h"

namespace seabattle {

Waters::Waters(int owner, const Fleet& fleet) : m_owner(owner), m_layout(toLayout(fleet)) {
    for (Piece& piece : m_layout)
        std::ranges::sort(piece.cells);
}

bool Waters::isSunk(const Piece& piece) const {
    return std::ranges::all_of(piece.cells, [&](Cell cell) { return m_fired.contains(cell); });
}

std::optional<int> Waters::pieceAt(Cell cell) const {
    for (int i = 0; i < countOf(m_layout); ++i) {
        if (contains(m_layout[i].cells, cell))
            return i;
    }
    return {};
}

Shot Waters::answer(const Rules& rules, Cell cell) {
    m_fired.insert(cell);
    Shot shot{.board = m_owner, .cell = cell};
    const auto index = pieceAt(cell);
    if (!index)
        return shot;
    const Piece& piece = m_layout[*index];
    switch (piece.kind) {
    case PieceKind::Mine: shot.result = Result::Mine; return shot;
    case PieceKind::Minesweeper: shot.result = Result::Minesweeper; return shot;
    case PieceKind::Submarine: shot.result = Result::Submarine; return shot;
    case PieceKind::Ship: break;
    }
    const bool sunk = isSunk(piece);
    shot.result = sunk ? Result::Sunk : Result::Hit;
    if (rules.report == Report::Named || (rules.report == Report::SunkNamed && sunk))
        shot.ship = index;
    if (rules.report == Report::Outline && sunk)
        shot.outline = rules.relocation ? Cells{cell} : piece.cells;
    return shot;
}

Salvo Waters::answerSalvo(const Cells& cells) {
    Salvo salvo{.board = m_owner, .cells = inReadingOrder(cells)};
    for (const Cell cell : cells) {
        m_fired.insert(cell);
        if (const auto ship = pieceAt(cell)) {
            salvo.hits.push_back(*ship);
            if (isSunk(m_layout[*ship]))
                salvo.sunk.push_back(*ship);
        }
    }
    std::ranges::sort(salvo.hits);
    std::ranges::sort(salvo.sunk);
    return salvo;
}

Echo Waters::answerSonar(Cell cell) const {
    Echo echo{m_owner, cell, limits::maxSide};
    for (const Piece& piece : m_layout) {
        if (piece.kind != PieceKind::Ship && piece.kind != PieceKind::Submarine)
            continue;
        for (const Cell deck : piece.cells) {
            if (!m_fired.contains(deck))
                echo.distance = std::min(echo.distance, stepsBetween(cell, deck));
        }
    }
    return echo;
}

Cells Waters::disclosable(bool mine) const {
    CellSet cells;
    for (const Piece& piece : m_layout) {
        if (piece.kind != PieceKind::Minesweeper && (piece.kind == PieceKind::Mine) == mine)
            cells |= CellSet(piece.cells);
    }
    return (cells - m_fired - m_named).cells();
}

Disclosure Waters::disclose(Cell cell, bool mine) {
    m_named.insert(cell);
    return {m_owner, cell, mine};
}

void Waters::relocate(const Cells& cells) {
    if (!cells.empty())
        m_layout.front() = {PieceKind::Ship, countOf(cells), inReadingOrder(cells)};
}

} // namespace seabattle
