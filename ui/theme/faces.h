#pragma once

#include "rules/level.h"

#include <QPainter>

namespace seabattle {

enum class Mood { Calm, Glad, Worried };

/// The names of faces.
QString faceOf(Level level);
QString faceOfPerson(int player);

void drawFace(QPainter& painter, const QString& face, Mood mood, const QRectF& box);

} // namespace seabattle
