#pragma once

#include "board/still_board.h"
#include "settings/choices.h"
#include "voyage/missions.h"

namespace seabattle {

/// Shows a mission's idea. Its sketch has a word for each row, and in it a sign for each cell:
///   a to e: a ship afloat    A to E: a sunk ship    M, W, U: a mine, a minesweeper, a submarine
///   x: a hit    o: a miss    -: a border    *: lit    +: the cell to fire at
///   1 to 9: a sonar's echo    @: a bomb's sight    >: a torpedo's
/// For a puzzle, the ships' counts are added.
void showSketch(StillBoard& board, const Mission& mission, const Choices& choices);

} // namespace seabattle
