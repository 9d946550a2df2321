#include "print/puzzle_sheets.h"

#include "board/puzzle_painter.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

void drawPrintedFleet(QPainter& painter, const std::vector<int>& ships, const QRect& room) {
    const int cell =
        std::min(50, 2 * room.width() / (2 * Rules{.ships = ships}.decks() + countOf(ships)));
    QPoint next = room.topLeft();
    for (const int length : ships) {
        const Cells cells = sideView(PieceKind::Ship, length, Look::Afloat).cells;
        for (const Cell deck : cells)
            drawGiven(painter, partAt(deck, CellSet(cells)),
                      QRect(next + QPoint(deck.column * cell, 0), QSize(cell, cell)));
        next.rx() += length * cell + cell / 2;
    }
}

void drawPrintedPuzzle(QPainter& painter, const Puzzle& puzzle, const CellSet& ships,
                       const QRect& room, int number) {
    const int size = countOf(puzzle.rows);
    const int cell = std::min(room.width(), room.height()) / (size + 2);
    const BoardGeometry grid{size, size, false, cell,
                             room.center() - QPoint(size, size) * cell / 2};
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::ruling.darker(125), 1.6));
    for (const Cell any : CellSet::wholeBoard(puzzle.board()).cells())
        painter.drawRect(grid.rectOf(any));
    painter.setPen(QPen(theme::ink, 4));
    painter.drawRect(grid.grid());
    painter.setFont(theme::font(36));
    painter.drawText(QRect(grid.origin - QPoint(0, 54), QSize(200, 50)), Qt::AlignBottom,
                     QString::number(number) + '.');
    BoardPicture picture{.given = puzzle.given};
    for (const Cell deck : ships.cells())
        picture.given[deck] = partAt(deck, ships);
    // No count is drawn as met, not even a nought.
    for (const Line line : puzzle.lines())
        picture.counts[line.axis].push_back({puzzle.countsOf(line.axis)[line.index], -1});
    drawPuzzle(painter, picture, grid);
}

} // namespace

QPageLayout PuzzleSheets::layoutOf(const PrintOptions& options) const {
    return {QPageSize(options.size), QPageLayout::Portrait, {}};
}

std::vector<Printout::DrawPage> PuzzleSheets::pages(const PrintOptions& options) const {
    const QRect room = QRect({}, paperSize(options)).marginsRemoved(QMargins() + 120);
    std::vector<DrawPage> all(options.players,
                              [this, room](QPainter& painter) { drawPage(painter, room, false); });
    all.emplace_back([this, room](QPainter& painter) { drawPage(painter, room, true); });
    return all;
}

void PuzzleSheets::drawPage(QPainter& painter, const QRect& room, bool answers) const {
    painter.setPen(theme::ink);
    painter.setFont(theme::font(48, true));
    painter.drawText(room, Qt::AlignTop, answers ? tr("The answers") + " · " + m_kind : title());
    painter.setFont(theme::font(34));
    painter.drawText(
        room.adjusted(0, 74, 0, 0), Qt::TextWordWrap,
        tr("The numbers count the ship cells in each row and column. Ships are straight, and never touch, not even at a corner. Each puzzle hides these ships:"));
    drawPrintedFleet(painter, m_puzzles.front().first.ships, room.adjusted(0, 224, 0, 0));
    const QRect boards = room.adjusted(0, 310, 0, 0);
    const QSize each(boards.width() / 2, 2 * boards.height() / countOf(m_puzzles));
    for (int index = 0; index < countOf(m_puzzles); ++index) {
        const auto& [puzzle, ships] = m_puzzles[index];
        drawPrintedPuzzle(
            painter, puzzle, answers ? ships : CellSet(),
            {boards.topLeft() + QPoint(index % 2 * each.width(), index / 2 * each.height()), each},
            index + 1);
    }
}

} // namespace seabattle
