#pragma once

#include "engine/odds/cell_map.h"
#include "engine/odds/piece_groups.h"
#include "rules/keep_out.h"
#include "rules/random.h"

#include <functional>
#include <stop_token>

namespace seabattle {

/// Every layout that agrees with the evidence, under any rules, as the leaves of a tree: first
/// each known deck is given to a piece, then one to each ring, and then the other pieces are
/// placed. It can be walked whole, or sampled along random paths whose weights make the estimate
/// unbiased.
class LayoutTree {
public:
    LayoutTree(const Evidence& evidence, const ShipCandidates& candidates, std::stop_token stop);

    /// Nothing if it takes more than `work` tests of a place.
    std::optional<Count> count(std::int64_t work);
    /// True only if a search of no more than `work` shows that there is no layout.
    bool provedEmpty(std::int64_t work);
    /// `total` estimates the number of layouts; it is zero if no path reached a leaf.
    Estimate sample(std::int64_t work, Random& random);
    /// The same paths one by one, each with the cells of its ships and submarines, and its weight.
    void forEachPath(std::int64_t work, Random& random,
                     const std::function<void(const CellSet&, double)>& visit);
    /// Varied layouts to start a walk from: `most` of them, if the work suffices. Half are the ends
    /// of random paths, and half are drawn by weight from many paths.
    std::vector<std::vector<PieceGroups::Placed>> draw(int most, std::int64_t work, Random& random);

    PieceGroups& pieces() { return m_pieces; }
    const PieceGroups& pieces() const { return m_pieces; }

private:
    using Choices = PieceGroups::Choices;

    struct Pick {
        double choices = 0; ///< About how many were open.
        PieceGroups::Placed placed{};
    };

    void liftAll();
    std::optional<Hull> choice(const Choices& choices, int index, const KeepOut& keepOut);
    std::optional<int> nextGroup() const;
    /// Null if the pieces on the current path meet every ring.
    const CellSet* unmetRing() const;
    std::uint64_t walkRing(const CellSet& ring, KeepOut keepOut);

    std::uint64_t walk(const KeepOut& keepOut, const CellSet& uncovered, std::optional<int> last,
                       int from);
    std::uint64_t walkChoices(int group, std::optional<Cell> through, const KeepOut& keepOut,
                              const CellSet& uncovered, int from);

    Pick pick(int group, std::optional<Cell> through, const KeepOut& keepOut, Random& random);
    Pick pickThrough(Cell cell, const KeepOut& keepOut, Random& random);
    /// Leaves the layout in m_path and returns its weight, or zero at a dead end.
    double followPath(Random& random);

    PieceGroups m_pieces;
    std::stop_token m_stop;
    KeepOut m_start;
    bool m_impossible = false;
    std::vector<int> m_left; ///< By group: the pieces not yet placed on the current path.
    std::vector<PieceGroups::Placed> m_path;
    CellSet m_targets; ///< The ships and submarines on the current path.
    std::int64_t m_workLeft = 0;
    bool m_stopAtFirst = false;
    Count m_count;
};

} // namespace seabattle
