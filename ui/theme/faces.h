#pragma once

#include "rules/level.h"
#include "session/seating.h"

#include <QIcon>
#include <QPainter>

namespace seabattle {

enum class Mood { Calm, Glad, Worried };

/// The names of faces.
QString faceOf(Level level);
/// Those that a person may choose. The first two are the seats' own.
inline constexpr auto peoplesFaces =
    std::array{"first", "second", "braids", "pirate", "granny", "grandpa"};

/// Each island of the voyage gives one.
inline constexpr auto islandsFaces = std::array{"cat", "seal", "parrot", "ghost", "octopus"};
/// Whether there is a face of this name, a person's or a level's.
bool isFace(const QString& name);
QString faceOf(const Seating& seats, int player);

void drawFace(QPainter& painter, const QString& face, Mood mood, const QRectF& box);
QIcon iconOfFace(const QString& face);

} // namespace seabattle
