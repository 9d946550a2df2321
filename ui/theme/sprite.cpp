#include "theme/sprite.h"

#include <QPixmapCache>

#include <cmath>

namespace seabattle {

QPixmap sprite(const QPainter& painter, QSize span, int cellSize, const QString& key,
               const std::function<void(QPainter&)>& draw) {
    const double ratio = painter.device()->devicePixelRatio();
    const QString fullKey = key + '@' + QString::number(cellSize) + '*' +
                            QString::number(static_cast<int>(ratio * 1000));
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        pixmap = QPixmap(span * cellSize * ratio);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QPainter artist(&pixmap);
        artist.setRenderHint(QPainter::Antialiasing);
        artist.scale(cellSize, cellSize);
        draw(artist);
        artist.end();
        QPixmapCache::insert(fullKey, pixmap);
    }
    return pixmap;
}

QPen nib(const QPainter& painter, const QColor& colour, double width) {
    const QTransform& transform = painter.worldTransform();
    const double pixel = 1 / std::hypot(transform.m11(), transform.m12());
    return {colour, std::max(width, 0.9 * pixel), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace seabattle
