#include "theme/paper.h"

#include "theme/figures.h"
#include "theme/marks.h"
#include "theme/theme.h"

#include <QIcon>

namespace seabattle {

void drawPaper(QPainter& painter, const QRect& area, QPoint origin, int cellSize) {
    painter.fillRect(area, theme::paper);
    const auto firstLine = [cellSize](int from, int crossing) {
        return from + ((crossing - from) % cellSize + cellSize) % cellSize;
    };
    for (int x = firstLine(area.left(), origin.x()); x <= area.right(); x += cellSize)
        painter.fillRect(x, area.top(), 1, area.height(), theme::ruling);
    for (int y = firstLine(area.top(), origin.y()); y <= area.bottom(); y += cellSize)
        painter.fillRect(area.left(), y, area.width(), 1, theme::ruling);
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
    constexpr int cell = 32;
    QPixmap pixmap(2 * cell, 2 * cell);
    QPainter painter(&pixmap);
    drawPaper(painter, pixmap.rect(), {}, cell);
    drawFigure(painter, sideView(PieceKind::Ship, 2, Look::Afloat), {0, cell}, cell);
    painter.drawPixmap(cell, 0, markSprite(painter, Mark::Hit, cell));
    painter.drawPixmap(0, 0, markSprite(painter, Mark::Miss, cell));
    drawFrame(painter, QRectF(pixmap.rect()).adjusted(1, 1, -1, -1), 3);
    painter.end();
    return pixmap;
}

} // namespace seabattle
