#pragma once

#include "engine/belief/belief.h"
#include "engine/belief/tuning.h"
#include "engine/odds/cell_map.h"

namespace seabattle {

/// What a shot at each cell is worth. That is not its chance of a hit: the smallest long ship is
/// the last to be found, and a miss is cheap where it would have to be fired anyway.
struct Scores {
    Scores(const ShipGroups& groups, const Belief& belief, const Tuning& tuning);

    CellMap<double> cells;
    /// The fewest diagonals' cells that must catch the smallest long ship not yet hit.
    CellSet lattice;
    int latticeStep = 0;
};

/// A salvo is chosen as a set: a second shot finds no new ship on the places that the first covers.
void discount(Belief& belief, const ShipGroups& groups, Cell cell);

} // namespace seabattle
