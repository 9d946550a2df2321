#pragma once

#include "engine/deduction/evidence.h"
#include "rules/fleet.h"

#include <functional>
#include <set>

namespace seabattle::detail {

/// Cuts painted decks into the ships that the rules ask for, by a search of bounded work.
class SheetCutter {
public:
    /// Is given each way of cutting, and returns true to end the search.
    using Visit = std::function<bool(const std::vector<Cells>& ships)>;

    /// Each of `joined` is known to be one whole ship.
    SheetCutter(Evidence evidence, const std::vector<Cells>& joined);

    /// Up to `misfits` of the ships may disagree with the evidence. False if the work ran out.
    bool cut(const CellSet& decks, int misfits, int work, const Visit& visit);

private:
    struct Option {
        int ship = 0;
        Hull hull;
        bool fits = true;
        int loose = 0; ///< The decks that it leaves beside itself. A snug ship is tried first.
    };

    void cutRest(const CellSet& left, int misfits);
    /// The deck that is likely to have the fewest options. Nothing if some patch of decks cannot
    /// be made of the ships that are left.
    std::optional<Cell> hardestIn(const CellSet& left) const;
    std::vector<Option> optionsAt(Cell deck, const CellSet& left, bool mayMisfit);
    std::vector<Hull> placesThrough(Cell deck, int decks, const CellSet& open);
    bool hasTwinBefore(int ship) const;

    Evidence m_evidence;
    std::vector<Hull> m_joined;
    CellSet m_inJoined;
    std::vector<Cells> m_ships;
    std::set<std::vector<std::uint32_t>> m_deadEnds;
    Visit m_visit;
    int m_work = 0;
    int m_visits = 0;
    bool m_ended = false;
};

} // namespace seabattle::detail
