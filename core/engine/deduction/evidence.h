#pragma once

#include "rules/hull.h"
#include "rules/tally.h"

namespace seabattle {

/// What the reports say about one ship.
struct ShipClues {
    /// A salvo that hit the ship, and how often.
    struct Quota {
        CellSet cells;
        int hits = 0;

        friend bool operator==(const Quota&, const Quota&) = default;
    };

    CellSet barred;
    CellSet required;
    std::vector<Quota> quotas;

    friend bool operator==(const ShipClues&, const ShipClues&) = default;
};

/// What an echo tells of the cells that were not yet fired at.
struct Sounding {
    Sounding(const Rules& rules, const Echo& heard, const CellSet& fired);

    bool holdsFor(const CellSet& targets) const {
        return (targets & quiet).empty() && !(targets & ring).empty();
    }

    Echo echo;
    CellSet quiet; ///< No ship or submarine is here.
    CellSet ring;  ///< One is on at least one of these cells.
};

/// The events on one board, sorted by what they tell, with nothing deduced yet.
struct Evidence {
    Evidence(Rules played, const Events& seen);

    void record(const Event& event);

    /// Whether this ship could lie here, going by the reports and not by the other ships' places.
    bool allows(int ship, const Hull& hull) const;
    /// The cells known to hold a deck: the hits, and disclosed cells that cannot be submarines.
    CellSet knownDecks() const;
    /// The hits that the reports have pinned on one ship.
    int hitsOn(int ship) const;
    /// The soundings whose ring has had no hit since.
    std::vector<Sounding> openSoundings() const;
    /// Each holds a ship or a submarine on a cell that is not yet fired at.
    std::vector<CellSet> openRings() const;
    /// The same reports with no ring to explain, and no ship on the cells `emptied`.
    Evidence withoutRings(const CellSet& emptied) const;
    CellSet unfired() const { return CellSet::wholeBoard(rules) - tally.fired; }

    Rules rules;
    Tally tally;
    CellSet misses;
    CellSet hits; ///< Known one by one; a salvo's hits are in the clues.
    CellSet mines;
    CellSet minesweepers;
    CellSet submarines;
    std::optional<Cell> lastHit;
    std::vector<Salvo> salvos;
    std::vector<ShipClues> clues; ///< By ship number. Meaningless for a ship that has moved.
    /// The events cannot have happened under these rules, whatever the layout.
    bool contradictory = false;
    std::vector<Sounding> soundings; ///< Of a ship that may flee, only those since its last hit.
    CellSet quiet;                   ///< What they prove empty of ships and submarines.

private:
    void add(const Shot& shot);
    void add(const Salvo& salvo);
    void add(const Disclosure& disclosure);
    void add(const Echo& echo);
    void add(const Launch& /*launch*/) {}
    void barAll(const CellSet& cells, std::optional<int> except = {});
    void barAroundMine(Cell cell);
};

} // namespace seabattle
