#pragma once

#include "engine/evidence.h"

namespace seabattle {

/// What a careful player would mark on paper for one board. No mark is ever wrong.
struct Chart {
    explicit Chart(Evidence known);
    Chart(const Rules& rules, const Events& seen) : Chart(Evidence(rules, seen)) {}

    /// The border cells that cannot be worth a shot: none while a submarine may hide there.
    CellSet emptyBorder() const { return evidence.tally.submarinesAfloat > 0 ? CellSet() : border; }

    Evidence evidence;
    std::vector<Cells> wrecks; ///< The sunk ships whose places are certain.
    CellSet hits;
    CellSet misses; ///< With the cells of salvos whose hits are all accounted for.
    CellSet border; ///< Around the wrecks, and not fired at.
};

} // namespace seabattle
