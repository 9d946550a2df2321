#pragma once

#include "engine/deduction/ship_candidates.h"
#include "engine/odds/cell_map.h"
#include "rules/keep_out.h"
#include "rules/random.h"

#include <map>
#include <span>
#include <stop_token>

namespace seabattle {

/// Every layout that agrees with the evidence, under any rules, as the leaves of a tree: first
/// each known deck is given to a piece, then the other pieces are placed. It can be walked whole,
/// or sampled along random paths whose weights make the estimate unbiased.
class LayoutTree {
public:
    LayoutTree(const Evidence& evidence, const ShipCandidates& candidates, std::stop_token stop);

    /// Nothing if it takes more than `work` tests of a place.
    std::optional<Count> count(std::int64_t work);
    /// True only if a search of no more than `work` shows that there is no layout.
    bool provedEmpty(std::int64_t work);
    /// `total` estimates the number of layouts; it is zero if no path reached a leaf.
    Estimate sample(std::int64_t work, Random& random);

private:
    /// Pieces that can stand in for each other.
    struct Group {
        PieceKind kind;
        int ship; ///< One of its ships, if it has ships.
        int left; ///< Not yet placed on the current path.
        ShipCandidates::Places places;
        std::span<const Hull> shapes;
        std::map<Cell, std::vector<Hull>> through; ///< The listed places on each known deck.
    };

    /// A group's places, through one cell or anywhere. Where they are too many to list, they are
    /// numbered by shape and position, and not every number is a place.
    struct Choices {
        const Group& group;
        const std::vector<Hull>* listed;
        std::optional<Cell> through;
        int size;
    };

    struct Pick {
        double choices = 0; ///< About how many were open.
        Hull hull;
    };

    void addShips(const ShipCandidates& candidates);
    void addSmallPieces();
    Choices choicesOf(const Group& group, std::optional<Cell> through) const;
    std::optional<Hull> choice(const Choices& choices, int index, const KeepOut& keepOut);
    Group* nextGroup();

    std::uint64_t walk(const KeepOut& keepOut, const CellSet& uncovered, const Group* last,
                       int from);
    std::uint64_t walkChoices(Group& group, std::optional<Cell> through, const KeepOut& keepOut,
                              const CellSet& uncovered, int from);

    Pick pick(const Choices& choices, const KeepOut& keepOut, Random& random);
    std::pair<Group*, Pick> pickThrough(Cell cell, const KeepOut& keepOut, Random& random);
    void samplePath(Estimate& estimate, Random& random);

    const Evidence& m_evidence;
    std::stop_token m_stop;
    CellSet m_known; ///< Cells that must hold a ship or a submarine.
    KeepOut m_start;
    bool m_impossible = false;
    std::vector<Group> m_groups;
    std::int64_t m_workLeft = 0;
    bool m_stopAtFirst = false;
    Count m_count;
};

} // namespace seabattle
