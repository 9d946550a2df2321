#include "board/weapon_painter.h"

#include "theme/art.h"
#include "theme/theme.h"

namespace seabattle {

QRectF squareOf(Cell sonar, double steps, const BoardGeometry& geometry) {
    return QRectF(geometry.rectOf(sonar)).marginsAdded(QMarginsF() + steps * geometry.cellSize) &
           QRectF(geometry.grid());
}

void drawRings(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    const double size = geometry.cellSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::greenPen, std::max(size / 20, 1.5), Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [echo, ring] : picture.echoes) {
        // Where rings cross, the green is deeper.
        for (const Cell cell : ring.cells())
            painter.fillRect(geometry.rectOf(cell), theme::withAlpha(theme::greenPen, 48));
        if (!ring.empty())
            painter.drawRoundedRect(
                squareOf(echo.cell, echo.distance, geometry).adjusted(2, 2, -1, -1), size / 4,
                size / 4);
    }
    painter.restore();
}

void drawEchoes(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    CellSet taken;
    for (const Figure& figure : picture.figures)
        taken |= CellSet(figure.cells);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [echo, ring] : picture.echoes) {
        const QRectF cell = geometry.rectOf(echo.cell);
        const bool aside = taken.contains(echo.cell) || picture.has(Mark::Hit, echo.cell);
        const double side = cell.width() * (aside ? 0.55 : cell.width() < 30 ? 0.95 : 0.72);
        QRectF box(cell.topLeft(), QSizeF(side, side));
        if (!aside)
            box.moveCenter(cell.center() + QPointF(0.5, 0.5));
        painter.setPen(QPen(ring.empty() ? theme::pencil : theme::greenPen,
                            std::max(side / (ring.empty() ? 30 : 16), 1.0)));
        painter.setBrush(theme::card);
        painter.drawEllipse(box);
        painter.setFont(
            theme::font(std::max(7, qRound(side * (echo.distance > 9 ? 0.56 : 0.68))), true));
        painter.drawText(box, int{Qt::AlignCenter} | Qt::TextDontClip,
                         QString::number(echo.distance));
    }
    painter.restore();
}

void drawTorpedo(QPainter& painter, QPointF centre, const QLineF& run, double length) {
    painter.save();
    painter.translate(centre);
    painter.rotate(-run.angle());
    drawArt(painter, weaponArt(Weapon::Torpedo), QPointF(), length);
    painter.restore();
}

void drawSight(QPainter& painter, const Sight& sight, const BoardGeometry& geometry, bool held) {
    const double size = geometry.cellSize;
    const QRectF first = geometry.rectOf(sight.aim.front());
    const QRectF last = geometry.rectOf(sight.aim.back());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : sight.path.cells())
        painter.fillRect(geometry.rectOf(cell),
                         theme::withAlpha(theme::highlighter, held ? 150 : 80));
    const QRectF frame =
        sight.weapon == Weapon::Bomb ? squareOf(sight.aim.front(), 1, geometry) : first | last;
    painter.setPen(QPen(theme::redPen, held ? std::max(size / 14, 2.5) : 1.5,
                        held ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), size / 5, size / 5);
    painter.setOpacity(held ? 1 : 0.75);
    if (sight.weapon == Weapon::Torpedo) {
        const QLineF run(first.center(), last.center());
        drawTorpedo(painter, run.p1() + (run.unitVector().p2() - run.p1()) * size / 3, run,
                    1.6 * size);
    } else {
        drawArt(painter, weaponArt(sight.weapon), first.center(),
                (sight.weapon == Weapon::Bomb ? 1.5 : 0.95) * size);
    }
    painter.restore();
}

} // namespace seabattle
