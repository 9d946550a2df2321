#pragma once

#include "board/board_widget.h"

namespace seabattle {

/// Makes every BoardWidget a table for screen readers, with a cell for each square.
void installAccessibleBoards();

/// Tells a screen reader that the keyboard is on this cell.
void announceCursor(BoardWidget& board, Cell cell);

void announceChanges(BoardWidget& board, const BoardPicture& before, std::optional<Cell> except);
void announceName(BoardWidget& board, Cell cell);

} // namespace seabattle
