#pragma once

#include "effects/effect_painter.h"

namespace seabattle {

/// One frame of a ping, a plane or a wake.
void drawWeaponEffect(QPainter& painter, const Effect& effect, const BoardGeometry& board, int now);
QRect extentOfWeapon(const Effect& effect, const BoardGeometry& board);

} // namespace seabattle
