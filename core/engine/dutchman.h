#pragma once

#include "engine/evidence.h"
#include "rules/random.h"

namespace seabattle {

/// The unfired cells where a ship that may have moved could still be.
CellSet dutchmanWaters(const Evidence& evidence);

/// A place for these decks on unfired cells, each equally likely; empty if there is none.
Cells randomRelocation(const Rules& rules, const CellSet& fired, int decks, Random& random);

/// About how many shots a side a game lasts, to the nearest ten, if both ships always move.
int expectedDutchmanShots(const Rules& rules);

} // namespace seabattle
