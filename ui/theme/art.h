#pragma once

#include "rules/level.h"

#include "rules/event.h"
#include <QIcon>
#include <QPainter>

namespace seabattle {

/// Draws one of the pictures in resources/art so that it fills `box`.
void drawArt(QPainter& painter, const QString& name, const QRectF& box);
/// The same in a square of this side.
void drawArt(QPainter& painter, const QString& name, QPointF centre, double side);
QIcon iconOfArt(const QString& name);
QString weaponArt(Weapon weapon);
inline QString keepsakeArt(int island) {
    return "keepsake-" + QString::number(island);
}
/// The picture of the medal for beating a level.
QString medalArt(Level level);
/// A medal, or the empty place where it will hang.
void drawMedal(QPainter& painter, Level level, bool won, QPointF centre, double side);

} // namespace seabattle
