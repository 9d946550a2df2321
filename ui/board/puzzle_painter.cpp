#include "board/puzzle_painter.h"

#include "puzzle/working.h"
#include "theme/theme.h"
#include <QPainterPath>

namespace seabattle {

namespace {

void drawCount(QPainter& painter, const BoardPicture::Count& count, const QRectF& box) {
    if (!count.wanted)
        return;
    const bool met = count.drawn == count.wanted;
    const bool passed = count.drawn > count.wanted;
    const QRectF inner = box.marginsRemoved(QMarginsF() + box.width() / 8);
    painter.setPen(passed ? QPen(theme::redPen, std::max(box.width() / 20, 1.5)) : Qt::NoPen);
    painter.setBrush(count.lit ? QBrush(theme::highlighter) : Qt::NoBrush);
    painter.drawEllipse(inner);
    painter.setPen(passed ? theme::redPen : met ? theme::faintPencil : theme::ink);
    painter.setFont(theme::font(std::max(qRound(box.width() * 0.52), 11), !met));
    painter.drawText(box, int{Qt::AlignCenter} | Qt::TextDontClip, QString::number(*count.wanted));
}

} // namespace

BoardPicture pictureOf(const Puzzle& puzzle, const Drawing& drawn) {
    const DrawnShips ships(puzzle, drawn);
    BoardPicture picture{.given = puzzle.given};
    CellSet loose = drawn.ship - puzzle.givenCells().ship;
    for (const Cells& ship : ships.whole) {
        picture.figures.push_back({PieceKind::Ship, ship});
        loose -= CellSet(ship);
        for (const Cell cell : ship)
            picture.given.erase(cell);
    }
    picture.marks = {{Mark::Water, drawn.water},
                     {Mark::Deck, loose},
                     {Mark::Touching, ships.touching},
                     {Mark::Surplus, ships.surplus}};
    for (const Line line : puzzle.lines())
        picture.counts[line.axis].push_back(
            {puzzle.countsOf(line.axis)[line.index], (puzzle.cellsOf(line) & drawn.ship).size()});
    return picture;
}

QRect countBoxOf(Line line, const BoardGeometry& geometry) {
    return geometry.rectOf(line.at(line.axis == Line::Row ? geometry.width : geometry.height));
}

void drawGiven(QPainter& painter, Given part, const QRectF& cell) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    QPainterPath shape;
    if (part == Given::Water) {
        for (const double level : {-0.2, 0.14}) {
            shape.moveTo(-0.3, level);
            shape.quadTo(-0.15, level + 0.18, 0, level);
            shape.quadTo(0.15, level + 0.18, 0.3, level);
        }
        painter.strokePath(shape,
                           QPen(theme::ink, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else if (part == Given::Boat) {
        shape.addEllipse(QPointF(), 0.32, 0.32);
    } else if (part == Given::Middle) {
        shape.addRect(-0.34, -0.34, 0.68, 0.68);
    } else {
        painter.rotate(
            std::array{0, 180, 270, 90}[static_cast<int>(part) - static_cast<int>(Given::Top)]);
        shape.moveTo(-0.3, 0.48);
        shape.cubicTo(-0.3, -0.05, -0.3, -0.25, 0, -0.4);
        shape.cubicTo(0.3, -0.25, 0.3, -0.05, 0.3, 0.48);
    }
    if (part != Given::Water)
        painter.fillPath(shape, theme::ink);
    painter.restore();
}

void drawPuzzle(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    for (const auto& [cell, part] : picture.given)
        drawGiven(painter, part, geometry.rectOf(cell));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);

    for (const auto& [mark, cells] : {std::pair{Mark::GuessShip, picture.supposed.ship},
                                      {Mark::ProvedEmpty, picture.supposed.water}}) {
        for (const Cell cell : cells.cells())
            painter.drawPixmap(geometry.rectOf(cell).topLeft(),
                               markSprite(painter, mark, geometry.cellSize));
    }

    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        for (int index = 0; index < countOf(picture.counts[axis]); ++index)
            drawCount(painter, picture.counts[axis][index], countBoxOf({axis, index}, geometry));
    }
    painter.restore();
}

} // namespace seabattle
