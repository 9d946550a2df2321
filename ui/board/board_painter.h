#pragma once

#include "board/board_geometry.h"
#include "board/board_picture.h"
#include "record/labels.h"

namespace seabattle {

/// Draws the frame and all that is on a board, over paper that is already there.
void drawBoard(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);

/// Draws the letters and numbers in the cells around a board; those of `pointed` stand out.
void drawLabels(QPainter& painter, const Labels& labels, const BoardGeometry& geometry,
                std::optional<Cell> pointed);

} // namespace seabattle
