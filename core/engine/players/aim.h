#pragma once

#include "engine/deduction/deduced_board.h"
#include "engine/players/shot_list.h"

namespace seabattle {

/// The cells next to hits that no wreck explains, where the same ship may go on.
CellSet besideOpenHits(const DeducedBoard& deduced);

/// A small child: random fire, with a few tries beside a hit while it is fresh in mind.
Cells aimAsCabinBoy(const DeducedBoard& deduced, const Events& seen, int count, Random& random);

/// A beginner: random fire, finishing off what it hits.
Cells aimAsCadet(const DeducedBoard& deduced, int count, Random& random);

/// By the book: finishes wounded ships, then walks the diagonals of the longest ship afloat.
Cells aimAsMate(const DeducedBoard& deduced, int count, Random& random);

} // namespace seabattle
