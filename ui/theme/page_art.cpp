#include "theme/page_art.h"

#include "theme/theme.h"

#include "rules/random.h"
#include <QIcon>

namespace seabattle {

void drawSquares(QPainter& painter, const QRect& area, QPoint origin, int cellSize) {
    painter.fillRect(area, theme::page);
    const auto firstLine = [cellSize](int from, int crossing) {
        return from + ((crossing - from) % cellSize + cellSize) % cellSize;
    };
    // A whole number of the screen's pixels, or at a scale of 150% every other line is thicker.
    const double scale = painter.device()->devicePixelRatio();
    const double thickness = std::max(1.0, std::floor(scale)) / scale;
    constexpr double offTies = 0.01;
    for (int x = firstLine(area.left(), origin.x()); x <= area.right(); x += cellSize)
        painter.fillRect(QRectF(x + offTies, area.top(), thickness, area.height()), theme::ruling);
    for (int y = firstLine(area.top(), origin.y()); y <= area.bottom(); y += cellSize)
        painter.fillRect(QRectF(area.left(), y + offTies, area.width(), thickness), theme::ruling);
    if (!theme::design().stars)
        return;
    // Stars stand only where lines cross, so that none is taken for a mark in a cell.
    for (int y = firstLine(area.top(), origin.y()); y <= area.bottom(); y += cellSize) {
        for (int x = firstLine(area.left(), origin.x()); x <= area.right(); x += cellSize) {
            if (Random(x, y).oneIn(6)) {
                painter.fillRect(x - 2, y, 5, 1, theme::faintPencil);
                painter.fillRect(x, y - 2, 1, 5, theme::faintPencil);
            }
        }
    }
}

void drawFrame(QPainter& painter, const QRectF& box, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.topLeft() + QPointF(-1.5, -0.4), box.topRight() + QPointF(1, 0.3));
    painter.drawLine(box.topRight() + QPointF(0.7, -1), box.bottomRight() + QPointF(0, 1));
    painter.drawLine(box.bottomRight() + QPointF(1.2, 0.2), box.bottomLeft() + QPointF(-1, 0.8));
    painter.drawLine(box.bottomLeft() + QPointF(0, 1), box.topLeft() + QPointF(0.6, -1.5));
    painter.restore();
}

void drawHighlight(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({box.topLeft() + QPointF(1, 3), box.topRight() + QPointF(-2, 0),
                                   box.bottomRight() + QPointF(0, -2), box.bottomLeft()}));
    painter.restore();
}

void drawStar(QPainter& painter, QPointF centre, double radius, double tilt, bool earned) {
    QPolygonF points;
    for (int point = 0; point < 10; ++point)
        points << centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.46 * radius,
                                             90 + 36 * point + tilt)
                               .p2();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(earned ? theme::ink : theme::faintPencil, std::min(2.0, radius / 7),
                        earned ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(earned ? theme::exerciseBookColours.highlighter : QBrush());
    painter.drawPolygon(points);
}

void drawStars(QPainter& painter, const QRectF& box, int earned) {
    for (int star = 0; star < 3; ++star)
        drawStar(painter, box.center() + QPointF((star - 1) * box.height(), 2),
                 box.height() * (star == 1 ? 0.5 : 0.42), 12 * (1 - star), star < earned);
}

QIcon applicationIcon() {
    QIcon icon;
    for (const char* side : {"48", "128"})
        icon.addFile(QString(":/icons/") + side + "/seabattle.png");
    return icon;
}

} // namespace seabattle
