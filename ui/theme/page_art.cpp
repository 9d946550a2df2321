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
    for (int x = firstLine(area.left(), origin.x()); x <= area.right(); x += cellSize)
        painter.fillRect(x, area.top(), 1, area.height(), theme::ruling);
    for (int y = firstLine(area.top(), origin.y()); y <= area.bottom(); y += cellSize)
        painter.fillRect(area.left(), y, area.width(), 1, theme::ruling);
    if (theme::current() != theme::Theme::Starships)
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

QIcon applicationIcon() {
    QIcon icon;
    for (const char* side : {"48", "128"})
        icon.addFile(QString(":/icons/") + side + "/seabattle.png");
    return icon;
}

} // namespace seabattle
