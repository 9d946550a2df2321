#pragma once

#include "engine/deduction/evidence.h"

namespace seabattle {

/// Where each ship may still lie. A place is dropped only on proof, so the true one always stays.
/// Not for a ship that may have moved.
class ShipCandidates {
public:
    using Places = std::optional<std::vector<Hull>>;

    explicit ShipCandidates(const Evidence& evidence);

    /// Nothing where a ship has too many shapes to list.
    const Places& of(int ship) const { return m_places[ship]; }
    /// Every cell that this ship may cover.
    CellSet reach(int ship) const;
    /// Every cell that any ship or hidden submarine may cover.
    CellSet reachOfTargets() const;
    /// No layout agrees with the evidence. False also when that could not be proved.
    bool impossible() const { return m_impossible; }

private:
    Places list(int ship) const;
    void propagate();
    bool keepShipsApart();
    bool assignKnownDecks();
    void testSunkShips();

    const Evidence& m_evidence;
    CellSet m_knownDecks;
    std::vector<Places> m_places;
    bool m_impossible = false;
};

} // namespace seabattle
