#pragma once

#include <QFont>
#include <QSize>

namespace seabattle {

/// Makes `font` smaller until the wrapped text fits. False if it does not at the smallest size.
bool shrinkToFit(QFont& font, const QString& text, QSize room, int smallestPixels);

} // namespace seabattle
