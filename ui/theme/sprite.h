#pragma once

#include <QPainter>

#include <functional>

namespace seabattle {

/// Vector art as a cached pixmap at the painter's own resolution.
/// `draw` works in cell units, within `span` cells, and must depend on nothing but `key`.
QPixmap sprite(const QPainter& painter, QSize span, int cellSize, const QString& key,
               const std::function<void(QPainter&)>& draw);

/// A round-tipped pen, `width` cells wide but never too thin to see.
QPen nib(const QPainter& painter, const QColor& colour, double width);

} // namespace seabattle
