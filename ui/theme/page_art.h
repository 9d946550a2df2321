#pragma once

#include <QPainter>

namespace seabattle {

/// Squared paper with a crossing of its lines at `origin`.
void drawSquares(QPainter& painter, const QRect& area, QPoint origin, int cellSize);

/// A frame ruled by hand.
void drawFrame(QPainter& painter, const QRectF& box, double width);

/// A swipe of a highlighter pen.
void drawHighlight(QPainter& painter, const QRectF& box, const QColor& colour);

/// A ship and a hit, for the window's icon.
QIcon applicationIcon();

/// Gold if it is `earned`, and otherwise a dotted outline. `tilt` is in degrees.
void drawStar(QPainter& painter, QPointF centre, double radius, double tilt, bool earned);
/// A row of three.
void drawStars(QPainter& painter, const QRectF& box, int earned);

} // namespace seabattle
