#pragma once

#include "engine/odds/piece_groups.h"
#include "engine/odds/sampling.h"

namespace seabattle::detail {

/// The most cells of a small board, which has a bit for each in one word.
inline constexpr int smallBoard = 64;

/// Draws layouts of a small board independently, until the error is at most
/// `goal` or the work runs out. The estimate's total is about the number of layouts. Nothing if the
/// board is too large, or no draw succeeds.
std::optional<Sample> sampleSmallBoard(const PieceGroups& pieces, double goal);

} // namespace seabattle::detail
