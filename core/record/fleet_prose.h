#pragma once

#include <QString>

namespace seabattle::detail {

/// Without whatever is plainly no part of a fleet: code fences, headings, labels and other words.
QString withoutProse(const QString& text);

/// With each line of just two cells taken for the ends of a ship.
QString withEndsJoined(const QString& text);

} // namespace seabattle::detail
