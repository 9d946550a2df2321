#pragma once

#include "engine/deduction/evidence.h"
#include "rules/fleet.h"

namespace seabattle {

/// The place of a straight piece: a rectangle one cell thick.
struct Spot {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    static Spot of(const Cells& cells) {
        const auto [first, last] = std::ranges::minmax(cells);
        return {first.row, first.column, last.row, last.column};
    }
    bool upright() const { return bottom > top; }
    int decks() const { return bottom - top + right - left + 1; }
    bool has(Cell cell) const {
        return cell.row >= top && cell.row <= bottom && cell.column >= left && cell.column <= right;
    }
    template <typename Visit>
    void forEachCell(const Visit& visit) const {
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column)
                visit(Cell{row, column});
        }
    }
    /// The steps from one to the other down and across; zero or less where their spans overlap.
    Cell gapTo(const Spot& other) const {
        return {std::max(other.top - bottom, top - other.bottom),
                std::max(other.left - right, left - other.right)};
    }
    bool within(int steps, const Spot& other) const {
        const Cell gap = gapTo(other);
        return gap.row <= steps && gap.column <= steps;
    }
    bool clashes(const Spot& other, Touching touching) const {
        if (touching == Touching::Corners && gapTo(other) == Cell{1, 1})
            return false;
        return within(touching == Touching::Any ? 0 : 1, other);
    }

    friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// Pieces of which the same is known, with the places left to them.
struct ShipGroup {
    PieceKind kind = PieceKind::Ship;
    int decks = 1;
    int count = 1;
    bool told = false; ///< The reports name it as hit.
    /// First the places clear of the hits that no report gave to a ship, then those on such hits.
    std::vector<Spot> spots;
    int clearSpots = 0;

    bool mustBeSunk() const { return kind == PieceKind::Ship || kind == PieceKind::Submarine; }
};

/// A board of straight ships, set out for weighing.
struct ShipGroups {
    struct Choice {
        int squad;
        int spot;
    };
    /// Ships that together cover the hits that no report gave to a ship.
    using Explanation = std::vector<Choice>;

    /// Nothing unless the ships are straight and stay put, the hits have few explanations, and no
    /// sonar's ring is open.
    static std::optional<ShipGroups> of(const Evidence& evidence);

    const Spot& spotOf(Choice choice) const { return squads[choice.squad].spots[choice.spot]; }
    bool clashes(const Spot& spot, const Explanation& placed) const {
        return std::ranges::any_of(
            placed, [&](Choice other) { return spot.clashes(spotOf(other), rules->touching); });
    }
    /// How many pieces of each group an explanation leaves to be placed elsewhere.
    std::vector<int> leftBy(const Explanation& explanation) const;

    const Rules* rules = nullptr;
    std::vector<ShipGroup> squads; ///< The groups, under the name that was released.
    std::vector<Spot> wrecks;      ///< Ships whose cells were all told.
    std::vector<Explanation> explanations;
};

} // namespace seabattle
