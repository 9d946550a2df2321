#pragma once

#include "engine/chart.h"
#include "engine/shot_list.h"

namespace seabattle {

/// The cells next to hits that no wreck explains, where the same ship may go on.
CellSet besideOpenHits(const Chart& chart);

/// A beginner: random fire, finishing off what it hits.
Cells aimAsCadet(const Chart& chart, int count, Random& random);

/// By the book: finishes wounded ships, then walks the diagonals of the longest ship afloat.
Cells aimAsMate(const Chart& chart, int count, Random& random);

} // namespace seabattle
