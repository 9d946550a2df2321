#include "board/board_painter.h"

#include "board/puzzle_painter.h"
#include "board/weapon_painter.h"
#include "theme/art.h"
#include "theme/page_art.h"
#include "theme/salvo_marks.h"
#include "theme/sprite.h"
#include "theme/theme.h"

namespace seabattle {
namespace {

void drawOnBoard(QPainter& painter, Figure figure, const BoardGeometry& geometry) {
    for (Cell& cell : figure.cells)
        cell = geometry.turned(cell);
    drawFigure(painter, figure, geometry.origin, geometry.cellSize);
}

void drawLabel(QPainter& painter, const QString& text, const QRect& box, bool pointed) {
    const int size = box.width();
    painter.drawPixmap(
        box.topLeft(),
        sprite(painter, {1, 1}, size, (pointed ? 'L' : 'l') + text, [&](QPainter& artist) {
            artist.resetTransform();
            artist.setFont(
                theme::font(std::max(size * 9 / 20, std::min(13, size * 2 / 3)), pointed));
            artist.setPen(pointed ? theme::redPen : theme::ink);
            artist.drawText(QRect(0, 0, size, size), Qt::AlignCenter, text);
        }));
}

void drawOdds(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    double highest = 0;
    for (const auto& [cell, share] : picture.odds)
        highest = std::max(highest, share);
    CellSet covered;
    for (const Figure& figure : picture.figures)
        covered |= CellSet(figure.cells);
    for (const auto& [mark, cells] : picture.marks)
        covered |= mark == Mark::Choice || mark == Mark::SubmarineBorder ? CellSet() : cells;
    for (const auto& [cell, share] : picture.odds) {
        const QRect box = geometry.rectOf(cell);
        painter.fillRect(
            box.adjusted(1, 1, 0, 0),
            theme::withAlpha(theme::heat,
                             static_cast<int>(12 + 170 * share * share / (highest * highest))));
        if (!covered.contains(cell) && !picture.salvoNumbers.contains(cell))
            drawPercentage(painter, share, box.topLeft(), geometry.cellSize);
    }
}

void drawHoles(QPainter& painter, const BoardGeometry& geometry) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(geometry.grid(), theme::withAlpha(theme::ruling, 70));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::ruling);
    const double radius = geometry.cellSize / 8.0;
    for (int row = 0; row < geometry.height; ++row) {
        for (int column = 0; column < geometry.width; ++column)
            painter.drawEllipse(QRectF(geometry.rectOf({row, column})).center(), radius, radius);
    }
    painter.restore();
}

void drawSlants(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    painter.setPen(QPen(theme::withAlpha(theme::greenPen, 150), geometry.cellSize / 14.0 + 1,
                        Qt::SolidLine, Qt::FlatCap));
    for (const bool rising : {true, false}) {
        for (const Cell cell : picture.slants[rising ? 0 : 1].cells()) {
            const QRectF box = geometry.rectOf(cell);
            painter.drawLine(rising ? QLineF(box.bottomLeft(), box.topRight())
                                    : QLineF(box.topLeft(), box.bottomRight()));
        }
    }
}

void drawPlaces(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    const double size = geometry.cellSize;
    painter.setPen(QPen(theme::ink, std::max(size / 26, 1.0), Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Hull& place : picture.places) {
        QRectF box;
        place.forEachCell([&](Cell cell) { box |= geometry.rectOf(cell); });
        painter.drawRoundedRect(box.marginsRemoved(QMarginsF() + 0.1 * size), 0.4 * size,
                                0.4 * size);
    }
}

/// A ship that is hit burns until it sinks.
void drawFlames(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    CellSet burning = picture.marks.contains(Mark::Hit) ? picture.marks.at(Mark::Hit) : CellSet();
    for (const Figure& figure : picture.figures) {
        if (figure.look == Look::Sunk)
            burning -= CellSet(figure.cells);
    }
    for (const Cell cell : burning.cells())
        painter.drawPixmap(
            geometry.rectOf(cell).topLeft() - QPoint(0, geometry.cellSize / 4),
            sprite(painter, {1, 1}, geometry.cellSize, "flame",
                   [](QPainter& artist) { drawArt(artist, "flame", {0.66, 0.4}, 0.95); }));
}

void drawMarks(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
               bool underFigures) {
    for (const auto& [mark, cells] : picture.marks) {
        if (cells.empty() || (mark < Mark::Miss) != underFigures)
            continue;
        const QPixmap pixmap = markSprite(painter, mark, geometry.cellSize);
        for (const Cell cell : cells.cells()) {
            if (mark == Mark::Water && picture.given.contains(cell))
                continue;
            const QPoint corner = geometry.rectOf(cell).topLeft();
            if (mark == Mark::Maybe && picture.salvoNumbers.contains(cell))
                drawDoubt(painter, picture.salvoNumbers.at(cell), corner, geometry.cellSize);
            else
                painter.drawPixmap(corner, pixmap);
        }
    }
}

} // namespace

void drawBoard(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry) {
    const int size = geometry.cellSize;
    if (theme::design().pegs)
        drawHoles(painter, geometry);
    drawOdds(painter, picture, geometry);
    for (const Cell cell : picture.keepOut.cells())
        painter.fillRect(geometry.rectOf(cell),
                         theme::withAlpha(theme::pencil, theme::design().dark ? 50 : 30));
    const QColor lit = theme::withAlpha(theme::highlighter, picture.lit.size() > 20 ? 70 : 150);
    for (const Cell cell : picture.lit.cells())
        painter.fillRect(geometry.rectOf(cell), lit);
    drawRings(painter, picture, geometry);
    drawSlants(painter, picture, geometry);
    drawPlaces(painter, picture, geometry);
    if (picture.target) {
        // Thinner around small cells, whose labels stand closer.
        const int width = std::clamp(size / 4 - 2, 3, 8);
        painter.setPen(QPen(theme::highlighter, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.grid().marginsAdded(QMargins() + width / 2));
    }
    drawFrame(painter, QRectF(geometry.grid()).translated(0.5, 0.5),
              std::clamp(size / 15.0, 1.5, 3.0));

    drawMarks(painter, picture, geometry, true);
    for (const Figure& figure : picture.figures)
        drawOnBoard(painter, figure, geometry);
    drawMarks(painter, picture, geometry, false);
    if (!theme::design().pegs)
        drawFlames(painter, picture, geometry);
    for (const auto& [cell, tag] : picture.tags)
        drawTag(painter, tag.brief, geometry.rectOf(cell).topLeft(), size);
    drawPuzzle(painter, picture, geometry);
    drawEchoes(painter, picture, geometry);
    if (picture.sight)
        drawSight(painter, *picture.sight, geometry, true);
    if (picture.preview)
        drawOnBoard(painter, *picture.preview, geometry);
}

void drawLabels(QPainter& painter, const Labels& labels, const BoardGeometry& geometry,
                std::optional<Cell> pointed) {
    const int shift = geometry.cellSize < 32 ? BoardGeometry::labelRoom : 0;
    const auto awayFromFrame = [shift](const QRect& box, bool above) {
        return above ? box.translated(0, -shift / 2) : box.translated(-shift, 0);
    };
    for (int column = 0; column < geometry.width; ++column)
        drawLabel(painter, labels.letter(column),
                  awayFromFrame(geometry.rectOf({-1, column}), !geometry.transposed),
                  pointed && pointed->column == column);
    for (int row = 0; row < geometry.height; ++row)
        drawLabel(painter, QString::number(row + 1),
                  awayFromFrame(geometry.rectOf({row, -1}), geometry.transposed),
                  pointed && pointed->row == row);
}

} // namespace seabattle
