#pragma once

#include "board/board_geometry.h"
#include "board/board_picture.h"
#include <QPainter>

namespace seabattle {

/// A puzzle with what is drawn in it.
BoardPicture pictureOf(const Puzzle& puzzle, const Drawing& drawn);

/// Where a line's count stands: right of the board, or under it.
QRect countBoxOf(Line line, const BoardGeometry& geometry);

/// The given cells, the supposed ones and the counts.
void drawPuzzle(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);
void drawGiven(QPainter& painter, Given part, const QRectF& cell);

} // namespace seabattle
