#include "theme/marks.h"

#include "theme/sprite.h"
#include "theme/theme.h"

#include <QPainterPath>

namespace seabattle {
namespace {

constexpr QPointF cellCentre(0.5, 0.5);

void drawHatch(QPainter& painter) {
    painter.setPen(nib(painter, theme::faintPencil, 0.03));
    painter.drawLine(QLineF(0.22, 0.52, 0.52, 0.24));
    painter.drawLine(QLineF(0.24, 0.76, 0.77, 0.25));
    painter.drawLine(QLineF(0.5, 0.78, 0.78, 0.5));
}

void drawWave(QPainter& painter) {
    QPainterPath wave({0.24, 0.54});
    wave.cubicTo(0.42, 0.28, 0.58, 0.72, 0.76, 0.46);
    painter.strokePath(wave, nib(painter, theme::pencil, 0.05));
}

void drawCross(QPainter& painter) {
    QPainterPath cross({0.19, 0.19});
    cross.quadTo(0.52, 0.46, 0.82, 0.83);
    cross.moveTo(0.82, 0.18);
    cross.quadTo(0.46, 0.47, 0.18, 0.82);
    painter.strokePath(cross, nib(painter, theme::withAlpha(theme::page, 130), 0.14));
    painter.strokePath(cross, nib(painter, theme::redPen, 0.1));
}

void drawFlag(QPainter& painter, bool mine) {
    const QColor colour = mine ? theme::pencil : theme::redPen;
    painter.setPen(nib(painter, theme::page, 0.16));
    painter.drawLine(QLineF(0.33, 0.14, 0.33, 0.86));
    painter.setPen(nib(painter, colour, 0.06));
    painter.drawLine(QLineF(0.33, 0.14, 0.33, 0.86));
    painter.setBrush(mine ? colour : theme::exerciseBookColours.highlighter);
    if (mine)
        painter.drawEllipse(QPointF(0.56, 0.33), 0.19, 0.19);
    else
        painter.drawPolygon(QPolygonF({{0.33, 0.14}, {0.85, 0.34}, {0.33, 0.56}}));
}

void drawSight(QPainter& painter, double width, const QBrush& fill) {
    painter.setPen(nib(painter, theme::redPen, width));
    painter.setBrush(fill);
    painter.drawEllipse(cellCentre, 0.28, 0.28);
    for (int angle = 0; angle < 360; angle += 90)
        painter.drawLine(cellCentre + QLineF::fromPolar(0.17, angle).p2(),
                         cellCentre + QLineF::fromPolar(0.42, angle).p2());
}

void drawDot(QPainter& painter, const QColor& colour, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(cellCentre, radius, radius);
}

void drawPeg(QPainter& painter, const QColor& plastic) {
    painter.setPen(nib(painter, theme::ink, 0.04));
    painter.setBrush(plastic);
    painter.drawEllipse(cellCentre, 0.24, 0.24);
}

/// A cross on its head tells it from a miss without its colour.
void drawRedPeg(QPainter& painter) {
    drawPeg(painter, QColor(0xd9, 0x26, 0x26));
    painter.setPen(nib(painter, Qt::white, 0.06));
    painter.drawLine(QLineF(0.4, 0.4, 0.6, 0.6));
    painter.drawLine(QLineF(0.6, 0.4, 0.4, 0.6));
}

void drawRing(QPainter& painter, const QColor& colour, double radius, bool dashed) {
    QPen pen = nib(painter, colour, 0.042);
    if (dashed)
        pen.setDashPattern({2, 2.4});
    painter.setPen(pen);
    painter.drawEllipse(cellCentre, radius, radius);
}

void drawBox(QPainter& painter, const QColor& colour, double inset, double width) {
    painter.setPen(nib(painter, colour, width));
    painter.drawRoundedRect(QRectF(inset, inset, 1 - 2 * inset, 1 - 2 * inset), 0.14, 0.14);
}

void drawQuestion(QPainter& painter) {
    drawDot(painter, theme::withAlpha(theme::heat, 150), 0.33);
    QPainterPath hook({0.39, 0.41});
    hook.cubicTo(0.39, 0.25, 0.63, 0.25, 0.62, 0.41);
    hook.cubicTo(0.61, 0.49, 0.5, 0.48, 0.5, 0.58);
    painter.setPen(nib(painter, theme::text, 0.065));
    painter.strokePath(hook, painter.pen());
    painter.drawLine(QLineF(0.5, 0.7, 0.5, 0.705));
}

void drawTurnHandle(QPainter& painter) {
    const QPointF centre(0.72, 0.28);
    painter.setPen(nib(painter, theme::ink, 0.035));
    painter.setBrush(theme::highlighter);
    painter.drawEllipse(centre, 0.25, 0.25);
    QPainterPath arrow;
    const QRectF ring(centre - QPointF(0.12, 0.12), QSizeF(0.24, 0.24));
    arrow.arcMoveTo(ring, 260);
    arrow.arcTo(ring, 260, -270);
    const QPointF tip = arrow.currentPosition();
    arrow.addPolygon(QPolygonF(
        {tip + QPointF(-0.07, -0.05), tip + QPointF(0, 0.03), tip + QPointF(0.06, -0.06)}));
    painter.strokePath(arrow, nib(painter, theme::ink, 0.04));
}

void draw(QPainter& painter, Mark mark) {
    const bool pegs = theme::design().pegs;
    switch (mark) {
    case Mark::Water: {
        painter.fillRect(QRectF(0, 0, 1, 1), theme::withAlpha(theme::colours.hull, 34));
        QPainterPath waves({0.2, 0.47});
        waves.quadTo(0.35, 0.63, 0.5, 0.47);
        waves.quadTo(0.65, 0.63, 0.8, 0.47);
        painter.strokePath(waves, nib(painter, theme::withAlpha(theme::ink, 150), 0.035));
        break;
    }
    case Mark::Quiet:
        painter.fillRect(QRectF(0, 0, 1, 1), theme::withAlpha(theme::colours.hull, 38));
        painter.setPen(nib(painter, theme::faintPencil, 0.03));
        painter.drawLine(QLineF(0.4, 0.5, 0.6, 0.5));
        break;
    case Mark::Border: drawHatch(painter); break;
    case Mark::SubmarineBorder:
        painter.setPen(nib(painter, theme::faintPencil, 0.03));
        painter.drawPolygon(QPolygonF({{0.5, 0.28}, {0.72, 0.5}, {0.5, 0.72}, {0.28, 0.5}}));
        break;
    case Mark::Maybe: drawQuestion(painter); break;
    case Mark::Miss:
        pegs ? drawPeg(painter, Qt::white) : drawDot(painter, theme::ink, 0.095);
        break;
    case Mark::GuessWater:
        painter.setPen(nib(painter, theme::pencil, 0.05));
        painter.drawLine(QLineF(0.14, 0.86, 0.86, 0.14));
        break;
    case Mark::GuessShip:
        painter.setBrush(theme::withAlpha(theme::pencil, 45));
        drawBox(painter, theme::pencil, 0.12, 0.05);
        break;
    case Mark::Deck:
        painter.setBrush(theme::withAlpha(theme::ink, 70));
        drawBox(painter, theme::ink, 0.14, 0.06);
        break;
    case Mark::Hit: pegs ? drawRedPeg(painter) : drawCross(painter); break;
    case Mark::FlaggedShip: drawFlag(painter, false); break;
    case Mark::FlaggedMine: drawFlag(painter, true); break;
    case Mark::Choice:
        painter.setBrush(theme::withAlpha(theme::greenPen, 22));
        drawBox(painter, theme::greenPen, 0.06, 0.07);
        break;
    case Mark::Queued: drawRing(painter, theme::redPen, 0.2, false); break;
    case Mark::Picked:
        drawSight(painter, 0.075, theme::highlighter);
        drawDot(painter, theme::redPen, 0.07);
        break;
    case Mark::LastShot: drawRing(painter, theme::redPen, 0.45, true); break;
    case Mark::Crosshair: drawSight(painter, 0.048, Qt::NoBrush); break;
    case Mark::Cursor: drawBox(painter, theme::redPen, 0.05, 0.07); break;
    case Mark::DyingShot:
        painter.setPen(nib(painter, theme::redPen, 0.05));
        painter.drawPolygon(QPolygonF({{0.5, 0.04}, {0.96, 0.5}, {0.5, 0.96}, {0.04, 0.5}}));
        break;
    case Mark::TurnHandle: drawTurnHandle(painter); break;
    case Mark::ProvedEmpty: drawWave(painter); break;
    case Mark::Touching:
    case Mark::Surplus:
    case Mark::Disputed:
        painter.setBrush(theme::withAlpha(theme::redPen, 55));
        drawBox(painter, theme::redPen, 0.06, 0.1);
        break;
    }
}

} // namespace

QPixmap markSprite(const QPainter& painter, Mark mark, int cellSize) {
    return sprite(painter, {1, 1}, cellSize, 'm' + QString::number(static_cast<int>(mark)),
                  [mark](QPainter& artist) { draw(artist, mark); });
}

void drawTag(QPainter& painter, const QString& tag, QPointF corner, int cellSize) {
    if (cellSize < 20)
        return; // Pointing at the ship in its list still lights its hits.
    painter.drawPixmap(
        corner, sprite(painter, {1, 1}, cellSize, 'T' + tag, [&](QPainter& artist) {
            artist.resetTransform();
            QFont font = theme::font(std::max(9, cellSize * 8 / 25), true);
            while (QFontMetrics(font).horizontalAdvance(tag) > cellSize && font.pixelSize() > 7)
                font.setPixelSize(font.pixelSize() - 1);
            artist.setFont(font);
            const int high = artist.font().pixelSize() + 2;
            const int wide = std::min(cellSize, artist.fontMetrics().horizontalAdvance(tag) + 6);
            const QRectF plate((cellSize - wide) / 2.0, cellSize - high, wide, high);
            artist.setPen(Qt::NoPen);
            artist.setBrush(theme::ink);
            artist.drawRoundedRect(plate, 3, 3);
            artist.setPen(theme::card);
            artist.drawText(plate, int{Qt::AlignCenter} | Qt::TextDontClip, tag);
        }));
}

void drawPercentage(QPainter& painter, double share, QPointF corner, int cellSize) {
    if (cellSize < 18)
        return;
    const QString digits =
        share < 0.005 ? "<1" : QString::number(std::min(qRound(100 * share), share < 1 ? 99 : 100));
    painter.drawPixmap(
        corner, sprite(painter, {1, 1}, cellSize, '%' + digits, [&](QPainter& artist) {
            artist.resetTransform();
            artist.setPen(theme::text);
            artist.setFont(theme::font(std::max(10, cellSize / 3)));
            artist.drawText(QRect(0, 0, cellSize, cellSize), Qt::AlignCenter, digits);
        }));
}

} // namespace seabattle
