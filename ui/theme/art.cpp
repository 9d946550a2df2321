#include "theme/art.h"

#include <QCoreApplication>
#include <QSvgRenderer>

namespace seabattle {

void drawArt(QPainter& painter, const QString& name, const QRectF& box) {
    static QHash<QString, QSvgRenderer*> renderers;
    QSvgRenderer*& renderer = renderers[name];
    if (renderer == nullptr)
        renderer = new QSvgRenderer(":/art/" + name + ".svg", QCoreApplication::instance());
    renderer->render(&painter, box);
}

void drawArt(QPainter& painter, const QString& name, QPointF centre, double side) {
    drawArt(painter, name, {centre - QPointF(side, side) / 2, QSizeF(side, side)});
}

} // namespace seabattle
