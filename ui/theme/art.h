#pragma once

#include <QPainter>

namespace seabattle {

/// Draws one of the pictures in resources/art so that it fills `box`.
void drawArt(QPainter& painter, const QString& name, const QRectF& box);
/// The same in a square of this side.
void drawArt(QPainter& painter, const QString& name, QPointF centre, double side);

} // namespace seabattle
