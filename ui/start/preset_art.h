#pragma once

#include "rules/rules.h"

#include <QPainter>

namespace seabattle {

/// A picture of what is special about these rules, as large as it fits in `box`.
void drawEmblemOf(QPainter& painter, const Rules& rules, const QRectF& box);

} // namespace seabattle
