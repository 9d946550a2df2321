#pragma once

#include "engine/deduction/ship_candidates.h"
#include "engine/odds/occupancy.h"
#include "rules/fleet.h"
#include "rules/random.h"

#include <map>
#include <memory>
#include <span>

namespace seabattle {

/// The pieces that a layout must place, with the places that the evidence leaves to each by itself.
/// It lists places when they are first asked for, so each thread needs its own copy.
class PieceGroups {
public:
    /// A group's places, through one cell or anywhere. Where they are too many to list, they are
    /// numbered by shape and position, and not every number is a place.
    struct Choices {
        int group = 0;
        std::optional<Cell> through;
        std::shared_ptr<const std::vector<Hull>> listed;
        int size = 0;
        std::int64_t tried = 0; ///< Numbers drawn at random, and the places found among them.
        std::int64_t found = 0;
        std::vector<Hull> drawn; ///< Those not yet used.
    };

    /// Pieces that can stand in for each other.
    struct Group {
        PieceKind kind;
        int ship; ///< One of its ships, if it has ships.
        int count;
        std::span<const Hull> shapes;
        Choices anywhere;
        Occupancy barred;
        std::map<Cell, Choices> through;

        bool mustBeSunk() const { return kind == PieceKind::Ship || kind == PieceKind::Submarine; }
        /// Whether a hull whose origin is not past the last row is on the board and not barred.
        bool isClear(const Hull& hull) const {
            return std::min(hull.origin().row, hull.origin().column) >= 0 && !barred.touches(hull);
        }
    };

    struct Placed {
        int group;
        Hull hull;
    };

    PieceGroups(const Evidence& seen, const ShipCandidates& candidates);

    Choices& choicesOf(int group, std::optional<Cell> through) {
        return through ? choicesThrough(group, *through) : groups[group].anywhere;
    }
    std::optional<Hull> placeOf(const Choices& choices, int number) const {
        return choices.listed ? (*choices.listed)[number] : unlisted(choices, number);
    }
    /// Any of the places, with equal chance. Nothing if none was found.
    std::optional<Hull> draw(Choices& choices, Random& random) {
        ++work;
        return choices.listed ? random.pick(*choices.listed) : drawUnlisted(choices, random);
    }
    /// One over the chance that draw() gives a certain place; zero if there is none.
    double waysToDraw(Choices& choices, Random& random);
    bool allows(const Group& group, const Hull& hull) const {
        return group.isClear(hull) &&
               (group.kind != PieceKind::Ship || evidence.allows(group.ship, hull));
    }

    const Evidence& evidence;
    CellSet known; ///< Cells that must hold a ship or a submarine.
    /// Each must hold one too, somewhere. The smallest come first, and none contains another.
    std::vector<CellSet> rings;
    Layout found; ///< The mines, minesweepers and submarines whose cells are known.
    /// Ships first, and the fewest places first.
    std::vector<Group> groups;
    std::int64_t work = 0; ///< About how many places have been drawn and tested.

private:
    void addShips(const ShipCandidates& candidates);
    void addRings(const ShipCandidates& candidates);
    void addSmallPieces(PieceKind kind, const CellSet& cells, int hidden);
    Choices& choicesThrough(int group, Cell cell);
    ShipCandidates::Places listThrough(const Group& group, Cell cell);
    Hull hullAt(const Choices& choices, const Hull& shape, int position) const;
    std::optional<Hull> unlisted(const Choices& choices, int number) const;
    void drawBatch(Choices& choices, Random& random);
    bool isWorthInsisting(Choices& choices, Random& random);
    std::optional<Hull> drawUnlisted(Choices& choices, Random& random);

    Cells m_board;
    int m_listingsLeft;
};

} // namespace seabattle
