#include "widgets/fitting.h"

#include <QFontMetrics>

namespace seabattle {

bool shrinkToFit(QFont& font, const QString& text, QSize room, int smallestPixels) {
    for (;; font.setPixelSize(font.pixelSize() - 1)) {
        const QRect needed = QFontMetrics(font).boundingRect({{}, room}, Qt::TextWordWrap, text);
        const bool fits = needed.width() <= room.width() && needed.height() <= room.height();
        if (fits || font.pixelSize() <= smallestPixels)
            return fits;
    }
}

} // namespace seabattle
