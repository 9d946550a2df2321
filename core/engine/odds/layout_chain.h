#pragma once

#include "engine/odds/cell_map.h"
#include "engine/odds/piece_groups.h"
#include "rules/random.h"

namespace seabattle {

/// A random walk among the layouts that agree with the evidence. Every move is as likely as the one
/// that undoes it, so in the long run the walk spends equal time in every layout.
class LayoutChain {
public:
    LayoutChain(PieceGroups& groups, const std::vector<PieceGroups::Placed>& start, Random random);

    /// Walks on, trying every piece once in each sweep, and counts the layout after each.
    void run(int sweeps);
    const Count& visits() const { return m_visits; }

private:
    using Placed = PieceGroups::Placed;
    struct Change {
        int piece;
        Hull hull;
    };

    /// Returns how many pieces found no place to jump to.
    int sweep();
    bool jump(int piece);
    void nudge(int piece);
    void handOver(Cell cell);
    void slideAlong(const CellSet& ring, const Cells& cells);
    /// Whether the ships and submarines meet every ring.
    bool ringsAreMet() const;
    void mirror();
    /// Makes all of m_changes if the layout is then still legal, and otherwise none.
    void tryChanges();

    PieceKind kindOf(int piece) const { return m_groups.groups[m_pieces[piece].group].kind; }
    bool fits(PieceKind kind, const Hull& hull) const;
    Occupancy& takenBy(PieceKind kind);

    PieceGroups& m_groups;
    const Rules& m_rules;
    Random m_random;
    std::vector<Placed> m_pieces; ///< Those with more than one place.
    Occupancy m_ships;
    Occupancy m_mines; ///< With the minesweepers.
    Occupancy m_submarines;
    Occupancy m_known;
    CellSet m_fixed; ///< The cells of the ships and submarines that have one place.
    Touching m_aroundMines;
    Cells m_disputed; ///< Known cells that may belong to one piece or another.
    std::vector<Cells> m_ringCells;
    int m_mirrorsInSweep = 0;
    std::vector<Change> m_changes;
    Cells m_image;
    Count m_visits;
};

} // namespace seabattle
