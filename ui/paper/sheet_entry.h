#pragma once

#include "placing/placing_screen.h"

namespace seabattle {

/// The page on which a player copies a sheet in for its inspection. It starts with the pieces
/// that the answers have given away, and lets pieces touch, as they may on a wrong sheet.
PlacingScreen::Task sheetEntry(const PlayerView& view, const DeducedBoard& deduced, int player,
                               const std::function<QString()>& headline);

} // namespace seabattle
