#pragma once

#include "rules/fleet.h"
#include "rules/hull.h"

namespace seabattle {

/// What the pieces placed so far deny to the next one, kept up to date for quick searches.
class KeepOut {
public:
    KeepOut(const Rules& rules, const Layout& layout)
        : m_betweenShips(rules.touching),
          m_aroundMines(touchingBetween(rules, PieceKind::Mine, PieceKind::Ship)),
          m_smallPieces(rules.mines + rules.submarines > 0) {
        for (const Piece& piece : layout) {
            if (piece.placed())
                add(piece.kind, Hull(piece.cells));
        }
    }

    const CellSet& of(PieceKind kind) const {
        if (kind == PieceKind::Ship)
            return m_forShips;
        return kind == PieceKind::Submarine ? m_forSubmarines : m_forMines;
    }

    void add(PieceKind kind, const Hull& hull) {
        const Touching fromMines = kind == PieceKind::Submarine ? Touching::Any : m_aroundMines;
        hull.addTo(m_forShips, kind == PieceKind::Ship ? m_betweenShips : fromMines);
        if (m_smallPieces) {
            hull.addTo(m_forMines, fromMines);
            hull.addTo(m_forSubmarines);
        }
    }

    /// No ship or submarine may take this cell, though they may lie beside it.
    void clearOfTargets(Cell cell) {
        m_forShips.insert(cell);
        m_forSubmarines.insert(cell);
    }

private:
    Touching m_betweenShips;
    Touching m_aroundMines;
    bool m_smallPieces;
    CellSet m_forShips;
    CellSet m_forMines;
    CellSet m_forSubmarines;
};

} // namespace seabattle
