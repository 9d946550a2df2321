#pragma once

#include "engine/deduction/evidence.h"
#include "engine/odds/cell_map.h"
#include "rules/random.h"

namespace seabattle {

/// The unfired cells where a ship that may have moved could still be.
CellSet dutchmanWaters(const Evidence& evidence);

/// A place for these decks on unfired cells, each equally likely; empty if there is none.
Cells randomRelocation(const Rules& rules, const CellSet& fired, int decks, Random& random);

/// Of many such places, the one where a good shooter would look last. `seen` is on the own board.
Cells slyRelocation(const Rules& rules, const Events& seen, int decks, Random& random);

/// Where the ship is, if after each hit its owner stays or else moves to any legal place with equal
/// chance. How often this owner stays is judged from the hits so far. `work` bounds the places
/// tried for each history of moves.
Estimate dutchmanOdds(const Rules& rules, const Events& seen, int work, Random& random);

namespace detail {
/// The places that make up those odds, each with its weight.
std::vector<std::pair<Hull, double>> dutchmanPlaces(const Rules& rules, const Events& seen,
                                                    int work, Random& random);
} // namespace detail

/// About how many shots a side a game lasts, to the nearest ten, if both ships always move.
int expectedDutchmanShots(const Rules& rules);

} // namespace seabattle
