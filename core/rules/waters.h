#pragma once

#include "rules/event.h"
#include "rules/fleet.h"

namespace seabattle {

/// One player's secret board. It answers shots by itself, knowing nothing of the other.
class Waters {
public:
    Waters(int owner, const Fleet& fleet);

    /// The pieces where they now lie. A ship that has moved has only the decks it took along.
    const Layout& layout() const { return m_layout; }
    const CellSet& fired() const { return m_fired; }
    bool isSunk(const Piece& piece) const;

    Shot answer(const Rules& rules, Cell cell);
    Salvo answerSalvo(const Cells& cells);
    /// With nothing left to hear, the distance is limits::maxSide.
    Echo answerSonar(Cell cell) const;

    /// The undamaged cells of ships and submarines, or the unspent mines, not named before.
    Cells disclosable(bool mine) const;
    Disclosure disclose(Cell cell, bool mine);

    void relocate(const Cells& cells);

    friend bool operator==(const Waters&, const Waters&) = default;

private:
    std::optional<int> pieceAt(Cell cell) const;

    int m_owner;
    Layout m_layout;
    CellSet m_fired;
    CellSet m_named;
};

} // namespace seabattle
