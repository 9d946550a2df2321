#include "theme/art.h"

#include "theme/colours.h"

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

QIcon iconOfArt(const QString& name) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawArt(painter, name, picture.rect());
    painter.end();
    return picture;
}

QString weaponArt(Weapon weapon) {
    return std::array{"sonar", "bomb", "torpedo"}[static_cast<int>(weapon)];
}

QString medalArt(Level level) {
    return QString("medal-") +
           std::array{"green", "blue", "bronze", "silver", "gold"}[strengthOf(level)];
}

void drawMedal(QPainter& painter, Level level, bool won, QPointF centre, double side) {
    if (won) {
        drawArt(painter, medalArt(level), centre, side);
        return;
    }
    painter.setPen(QPen(theme::faintPencil, 1.3, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre + QPointF(0, 0.1 * side), 0.3 * side, 0.3 * side);
}

} // namespace seabattle
