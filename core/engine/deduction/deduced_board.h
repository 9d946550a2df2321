#pragma once

#include "engine/deduction/evidence.h"

namespace seabattle {

/// What a careful player would mark on paper for one board. No mark is ever wrong.
struct DeducedBoard {
    explicit DeducedBoard(Evidence known);
    DeducedBoard(const Rules& rules, const Events& seen) : DeducedBoard(Evidence(rules, seen)) {}

    /// Takes no time, as it does not search: the wrecks are those whose cells were told, and those
    /// that an earlier deduction from some of the same events has `located`.
    static DeducedBoard withoutSearch(Evidence known, const std::vector<Cells>& located);

    /// Whether a search might place more of the sunk ships.
    bool hasUnplacedWrecks() const {
        return countOf(wrecks) < std::ranges::count(evidence.tally.afloat, false);
    }
    /// The border cells that cannot be worth a shot: none while a submarine may hide there.
    CellSet emptyBorder() const { return evidence.tally.submarinesAfloat > 0 ? CellSet() : border; }

    /// The cells around the mines and minesweepers found, where no ship may lie. Not fired at.
    CellSet aroundMines() const;
    /// All that is hatched: the border, and the cells around mines.
    CellSet hatched() const { return border | aroundMines(); }

    Evidence evidence;
    std::vector<Cells> wrecks; ///< The sunk ships whose places are certain.
    CellSet hits;
    CellSet misses; ///< With the cells of salvos whose hits are all accounted for.
    CellSet border; ///< Around the wrecks, and not fired at.
    /// By ship, once salvos are worked out: the places left to it, unless they are too many to
    /// list.
    std::vector<std::optional<std::vector<Hull>>> places;

private:
    DeducedBoard(Evidence known, bool search, const std::vector<Cells>& located);
};

} // namespace seabattle
