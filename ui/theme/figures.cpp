#include "theme/figures.h"

#include "rules/hull.h"
#include "theme/sprite.h"
#include "theme/theme.h"

#include "theme/ship_art.h"
#include <QPainterPath>

namespace seabattle {
namespace {

constexpr double outlineWidth = 0.058;
constexpr double detailWidth = 0.036;

QColor colourOf(Look look) {
    switch (look) {
    case Look::Sunk: return theme::faintPencil;
    case Look::Faint: return theme::withAlpha(theme::faintPencil, 150);
    case Look::Revealed:
    case Look::Allowed: return theme::greenPen;
    case Look::Refused: return theme::redPen;
    case Look::Afloat: break;
    }
    return theme::ink;
}

const ShipArt& shipArt() {
    return *theme::design().ships;
}

QPointF centreOf(Cell cell) {
    return {cell.column + 0.5, cell.row + 0.5};
}

/// Fills an outline with a wash of coloured pencil, and leaves the pen ready for details.
void drawBody(QPainter& painter, const QPainterPath& outline, Look look, bool ghostly = false) {
    const bool afloat = look == Look::Afloat;
    const QColor colour = ghostly && afloat ? theme::greenPen : colourOf(look);
    const QColor paint = ghostly && theme::colours.hull != Qt::white ? QColor(0x3c, 0xe0, 0x80)
                                                                     : theme::colours.hull;
    painter.fillPath(outline, look == Look::Sunk ? theme::wreck : theme::page);
    if (look != Look::Faint && look != Look::Sunk)
        painter.fillPath(outline,
                         theme::withAlpha(afloat ? paint : colour,
                                          afloat ? (theme::design().pegs ? 255 : 64) : 42));
    QPen pen = nib(painter, colour, outlineWidth);
    if (look == Look::Refused || look == Look::Faint)
        pen.setDashPattern({2, 2});
    painter.strokePath(outline, pen);
    painter.setPen(nib(painter, colour, detailWidth));
    painter.setBrush(theme::card);
}

/// A torn sail with two eyes.
void drawGhost(QPainter& painter, QPointF centre) {
    QPainterPath sail({-0.21, 0.24});
    sail.cubicTo(-0.27, -0.42, 0.27, -0.42, 0.21, 0.24);
    for (const QPointF tatter : {QPointF(0.11, 0.13), {0.04, 0.25}, {-0.04, 0.13}, {-0.12, 0.22}})
        sail.lineTo(tatter);
    sail.closeSubpath();
    painter.drawPath(sail.translated(centre));
    for (const double x : {-0.075, 0.075})
        painter.drawEllipse(centre + QPointF(x, -0.05), 0.022, 0.036);
}

void drawStraightShip(QPainter& painter, const Figure& figure) {
    const int decks = countOf(figure.cells);
    const ShipClass shipClass = figure.shipClass.value_or(shipClasses({.ships = {decks}}).front());
    drawBody(painter, shipArt().hull(shipClass, decks), figure.look);
    if (figure.look != Look::Faint)
        shipArt().drawFittings(painter, shipClass, decks);
}

/// Any other shape, and a Dutchman in every shape: a deck with an emblem on each cell, joined by
/// gangways.
void drawWindingShip(QPainter& painter, const Cells& cells, Look look, bool ghostly) {
    QPainterPath hull;
    hull.setFillRule(Qt::WindingFill);
    const auto join = [&](Cell from, Cell to, double width) {
        const QLineF line(centreOf(from) * 100, centreOf(to) * 100);
        QPainterPath gangway;
        gangway.addRect(0, -50 * width, line.length(), 100 * width);
        hull.addPath(gangway *
                     QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()));
    };
    // United at a hundred times the size, as curves are flattened to a fixed tolerance.
    for (const Cell cell : cells) {
        hull.addRoundedRect(QRectF(centreOf(cell) * 100 - QPointF(37, 37), QSizeF(74, 74)), 27, 27);
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            const bool diagonal = step.row != 0 && step.column != 0;
            const bool bridged = contains(cells, cell + Cell{step.row, 0}) ||
                                 contains(cells, cell + Cell{0, step.column});
            if (contains(cells, cell + step) && !(diagonal && bridged))
                join(cell, cell + step, diagonal ? 0.3 : 0.56);
        }
        if (std::ranges::includes(
                cells, Cells{cell, cell + Cell{0, 1}, cell + Cell{1, 0}, cell + Cell{1, 1}}))
            join(cell, cell + Cell{1, 1}, 0.7); // No hole in the middle of a square.
    }
    drawBody(painter, hull.simplified() * QTransform::fromScale(0.01, 0.01), look, ghostly);
    for (const Cell cell : cells) {
        if (look != Look::Faint)
            (ghostly ? drawGhost : shipArt().drawEmblem)(painter, centreOf(cell));
    }
}

void drawSmallPiece(QPainter& painter, PieceKind kind, Look look) {
    const QPointF centre(0.5, 0.5);
    QPainterPath outline;
    if (kind == PieceKind::Mine) {
        outline.addEllipse(centre, 0.27, 0.27);
        painter.setPen(nib(painter, colourOf(look), outlineWidth));
        for (int angle = 0; angle < 360; angle += 45)
            painter.drawLine(QLineF::fromPolar(0.39, angle).translated(centre));
    } else if (kind == PieceKind::Minesweeper) {
        outline.addPolygon(QPolygonF({{0.5, 0.12}, {0.89, 0.8}, {0.11, 0.8}, {0.5, 0.12}}));
    } else {
        outline.addPolygon(QPolygonF({{0.5, 0.1}, {0.9, 0.5}, {0.5, 0.9}, {0.1, 0.5}, {0.5, 0.1}}));
    }
    drawBody(painter, outline, look);
    if (look == Look::Sunk && kind != PieceKind::Submarine) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::redPen);
        painter.drawEllipse(centre + QPointF(0, kind == PieceKind::Mine ? 0 : 0.07), 0.14, 0.14);
    }
}

} // namespace

std::optional<ShipClass> classOfPiece(const Rules& rules, int index) {
    return index < countOf(rules.ships) ? std::optional(shipClasses(rules)[index]) : std::nullopt;
}

Figure sideView(PieceKind kind, int decks, Look look, std::optional<ShipClass> shipClass) {
    Figure figure{kind, {}, look, shipClass};
    for (int deck = 0; deck < decks; ++deck)
        figure.cells.push_back({0, deck});
    return figure;
}

void sketchFigure(QPainter& painter, const Figure& figure) {
    const Hull hull(figure.cells);
    const int decks = countOf(figure.cells);
    if (figure.kind != PieceKind::Ship) {
        drawSmallPiece(painter, figure.kind, figure.look);
    } else if (figure.shipClass == ShipClass::Dutchman) {
        drawWindingShip(painter, figure.cells, figure.look, true);
    } else if (hull.width() == decks && hull.height() == 1) {
        drawStraightShip(painter, figure);
    } else if (hull.height() == decks && hull.width() == 1) {
        painter.translate(1, 0);
        painter.rotate(90);
        drawStraightShip(painter, figure);
    } else {
        drawWindingShip(painter, figure.cells, figure.look, false);
    }
}

void sketchCellsOfPiece(QPainter& painter, int decks) {
    painter.setPen(QPen(theme::text, 0.04));
    painter.setBrush(Qt::NoBrush);
    for (int deck = 0; deck < decks; ++deck)
        painter.drawRect(deck, 0, 1, 1);
}

void drawFigure(QPainter& painter, const Figure& figure, QPointF origin, int cellSize) {
    const Hull hull(figure.cells);
    const Cells cells = hull.at({}).cells();
    QString key = QString::number(static_cast<int>(figure.kind)) + 'f' +
                  QString::number(static_cast<int>(figure.look)) + ':' +
                  QString::number(figure.shipClass ? static_cast<int>(*figure.shipClass) : -1);
    for (const Cell cell : cells)
        key += QChar('A' + cell.row * limits::maxDecks + cell.column);
    const QPointF corner = origin + QPointF(hull.origin().column, hull.origin().row) * cellSize;
    painter.drawPixmap(
        corner,
        sprite(painter, {hull.width(), hull.height()}, cellSize, key, [&](QPainter& artist) {
            sketchFigure(artist, {figure.kind, cells, figure.look, figure.shipClass});
        }));
}

} // namespace seabattle
