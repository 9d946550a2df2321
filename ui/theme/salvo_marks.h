#pragma once

#include <QPainter>

namespace seabattle {

/// A salvo's number in a ring of its colour, which fills `box`.
void drawSalvoBadge(QPainter& painter, int number, const QRectF& box);

/// On a cell that may be a hit: a ring of its salvo's colour, with the salvo's number, and with a
/// question mark too where there is room.
void drawDoubt(QPainter& painter, int number, QPointF corner, int cellSize);

/// Each stands out at 4.5:1 from the theme's cards.
QColor colourOfSalvo(int number);

} // namespace seabattle
