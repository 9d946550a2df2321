#pragma once

#include "board/board_geometry.h"
#include "board/board_picture.h"
#include <QPainter>

namespace seabattle {

/// The square around a sonar, as far as it lies on the board.
QRectF squareOf(Cell sonar, double steps, const BoardGeometry& geometry);

/// Under the marks: where each unexplained ship may be.
void drawRings(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);
/// Over them: each sonar's number.
void drawEchoes(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);
/// A weapon that is only pointed with is paler than one that is `held` on its cell.
void drawSight(QPainter& painter, const Sight& sight, const BoardGeometry& geometry, bool held);
/// A torpedo on this point, heading along `run`.
void drawTorpedo(QPainter& painter, QPointF centre, const QLineF& run, double length);

} // namespace seabattle
