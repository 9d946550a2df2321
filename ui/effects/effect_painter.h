#pragma once

#include "board/board_geometry.h"
#include "effects/effect.h"

#include <QRegion>

namespace seabattle {

/// Where an effect is drawn.
struct Stage {
    BoardGeometry board;
    QPointF gun;                ///< Where its shell comes from.
    std::optional<Mark> border; ///< How borders are marked, if they are.
};

/// One frame, which depends on nothing but its arguments and the theme.
void drawEffect(QPainter& painter, const Effect& effect, const Stage& stage, int now);
/// All that this frame may touch.
QRect extentOf(const Effect& effect, const Stage& stage, int now);

} // namespace seabattle
