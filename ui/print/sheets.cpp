#include "print/sheets.h"

#include "board/board_geometry.h"
#include "rules/tally.h"
#include "text/names.h"
#include "text/rules_text.h"
#include "theme/figures.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

constexpr int marginWidth = 120;
constexpr int gapBetweenBlocks = 30;
constexpr int gapBetweenGrids = 50;
constexpr int largestPrintedCell = 100;
constexpr int mostColumnsUpright = 15;

void write(QPainter& painter, const QRectF& box, int flags, const QString& text, int size,
           bool bold = false) {
    painter.setFont(theme::font(size, bold));
    painter.setPen(theme::ink);
    painter.drawText(box, flags, text);
}

/// Made smaller if it does not fit on one line.
void writeFitted(QPainter& painter, const QRectF& box, int flags, const QString& text, int size,
                 bool bold = false) {
    const double needed = QFontMetricsF(theme::font(size, bold)).horizontalAdvance(text);
    write(painter, box, flags, text,
          needed > box.width() ? static_cast<int>(size * box.width() / needed) : size, bold);
}

void rule(QPainter& painter, const QRect& box, QSize cell) {
    painter.setPen(QPen(theme::ruling.darker(125), 1.6));
    for (int x = box.x() + cell.width(); x < box.x() + box.width(); x += cell.width())
        painter.drawLine(x, box.y(), x, box.y() + box.height());
    for (int y = box.y() + cell.height(); y < box.y() + box.height(); y += cell.height())
        painter.drawLine(box.x(), y, box.x() + box.width(), y);
    painter.setPen(QPen(theme::ink, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

/// A word, and a line after it to write on.
void writeBlank(QPainter& painter, const QRect& box, const QString& word) {
    write(painter, box, Qt::AlignBottom, word, 32);
    painter.drawLine(box.left() + QFontMetrics(theme::font(32)).horizontalAdvance(word) + 14,
                     box.bottom() - 6, box.right() - 30, box.bottom() - 6);
}

} // namespace

QPageLayout Sheets::layoutOf(const PrintOptions& options) const {
    const BoardGeometry grid{m_set.rules.width, m_set.rules.height, m_lettersAtSide};
    const bool sideways = grid.across() > mostColumnsUpright && !options.twoToAPage;
    return {QPageSize(options.size), sideways ? QPageLayout::Landscape : QPageLayout::Portrait, {}};
}

Sheets::Block Sheets::heading(int width) const {
    return {130, [this, width](QPainter& painter) {
                writeFitted(painter, QRect(0, 0, width, 60), Qt::AlignVCenter,
                            tr("Sea Battle") + " · " + Names::ofGame(m_set.rules, m_set.name), 46,
                            true);
                const QStringList blanks{tr("Player"), tr("Opponent"),
                                         /*: Who won. */ tr("Result")};
                for (int i = 0; i < blanks.size(); ++i)
                    writeBlank(painter, QRect(i * width / 3, 60, width / 3, 70), blanks[i]);
            }};
}

Sheets::Block Sheets::grids(int width, int mostHeight) const {
    constexpr int titleHeight = 50;
    const int half = (width - gapBetweenGrids) / 2;
    BoardGeometry grid{m_set.rules.width, m_set.rules.height, m_lettersAtSide};
    const int cell = grid.cellSize =
        std::min({half / (grid.across() + 1), (mostHeight - titleHeight) / (grid.down() + 1),
                  largestPrintedCell});
    return {titleHeight + (grid.down() + 1) * cell,
            [this, grid, cell, half](QPainter& painter) mutable {
                for (const int side : {0, 1}) {
                    grid.origin = {side * (half + gapBetweenGrids) + cell, titleHeight + cell};
                    write(painter, QRect(grid.origin.x(), 0, half, titleHeight), Qt::AlignVCenter,
                          side == 0 ? tr("My fleet") : tr("The enemy’s fleet"), 38, true);
                    for (int column = 0; column < grid.width; ++column)
                        write(painter, grid.rectOf({-1, column}), Qt::AlignCenter,
                              m_labels.letter(column), cell / 2);
                    for (int row = 0; row < grid.height; ++row)
                        write(painter, grid.rectOf({row, -1}), Qt::AlignCenter,
                              QString::number(row + 1), cell / 2);
                    rule(painter, grid.grid(), {cell, cell});
                }
            }};
}

Sheets::Block Sheets::fleets(int width) const {
    const Rules& rules = m_set.rules;
    const Layout layout = emptyLayout(rules);
    const bool named = rules.report != Report::Outline;
    const int half = (width - gapBetweenGrids) / 2;
    const int cell = rules.decks() <= 24 ? 50 : 38;
    const int rowHeight = cell + (named ? 36 : 12);
    // A ship's length stands before it.
    const auto indentOf = [cell](const Piece& piece) {
        return piece.kind == PieceKind::Ship ? cell * (piece.decks > 9 ? 9 : 6) / 10 : 0;
    };
    std::vector<QRect> boxes;
    QPoint next(cell / 2, 0);
    for (const Piece& piece : layout) {
        const int room = std::max(piece.decks * cell, named ? 140 : 0);
        if (next.x() + indentOf(piece) + room > half)
            next = {cell / 2, next.y() + rowHeight};
        next.rx() += indentOf(piece);
        boxes.emplace_back(next, QSize(room, rowHeight));
        next.rx() += room + cell / (named ? 4 : 2);
    }
    return {next.y() + rowHeight, [=](QPainter& painter) {
                for (const int left : {0, half + gapBetweenGrids}) {
                    for (int i = 0; i < countOf(layout); ++i) {
                        const QRect box = boxes[i].translated(left, 0);
                        if (named)
                            writeFitted(painter, box.adjusted(0, cell, 0, 0), Qt::AlignTop,
                                        Names::ofPiece(rules, i), 24);
                        if (const int indent = indentOf(layout[i]); indent > 0)
                            write(painter, QRect(box.x() - indent, box.y(), indent, cell),
                                  Qt::AlignCenter, QString::number(layout[i].decks), cell * 2 / 3,
                                  true);
                        painter.save();
                        painter.translate(box.topLeft());
                        painter.scale(cell, cell);
                        sketchFigure(painter, sideView(layout[i].kind, layout[i].decks,
                                                       Look::Afloat, classOfPiece(rules, i)));
                        sketchCellsOfPiece(painter, layout[i].decks);
                        painter.restore();
                    }
                }
            }};
}

Sheets::Block Sheets::rulesInBrief(int width, bool halfPage) const {
    const bool narrow = width < 2200;
    const int size = narrow && !halfPage ? 30 : 25;
    QStringList text =
        halfPage ? QStringList(RulesText::placing(m_set.rules)) : RulesText::inBrief(m_set.rules);
    // A salvo's report does not say which shots hit.
    text
        << (m_set.rules.report == Report::Summary
                ? RulesText::twoColours()
                : tr("Mark a miss with a dot and a hit with a cross, and cross off each sunk ship.") +
                      ' ' + RulesText::twoColours());
    const QString joined = text.join(narrow && !halfPage ? '\n' : ' ');
    // A line to spare, as a printer may break lines a little differently.
    const int height = QFontMetrics(theme::font(size))
                           .boundingRect(0, 0, width, 0, Qt::TextWordWrap, joined)
                           .height() +
                       size;
    return {height, [=](QPainter& painter) {
                write(painter, QRect(0, 0, width, height), Qt::TextWordWrap | Qt::TextDontClip,
                      joined, size);
            }};
}

std::vector<Sheets::Block> Sheets::salvoTable(int width, int rowHeight) const {
    constexpr int nameWidth = 300;
    const QSize cell{55, rowHeight};
    constexpr int mostRows = 15;
    const Rules& rules = m_set.rules;
    const int columns = (width - nameWidth) / cell.width();
    // A fleet loses guns as it goes, so the whole board may take twice the salvos.
    const int salvos = std::min(rules.area(), 2 * rules.area() / Tally(rules).firepower(rules));
    std::vector<Block> blocks{
        {44, [width](QPainter& painter) {
             writeFitted(
                 painter, QRect(0, 0, width, 54), Qt::AlignVCenter,
                 tr("My salvos: write the salvo’s number in its cells, and here how often it hit each ship."),
                 32, true);
         }}};
    for (int salvo = 0; salvo < std::min(salvos, 3 * columns); salvo += columns) {
        for (int first = 0; first < countOf(rules.ships); first += mostRows) {
            const int rows = std::min(mostRows, countOf(rules.ships) - first);
            blocks.push_back(
                {(rows + 1) * cell.height() - 15, [=](QPainter& painter) {
                     const QPoint corner(nameWidth, cell.height() - 15);
                     for (int i = 0; i < columns; ++i)
                         write(painter,
                               QRect(corner + QPoint(i * cell.width(), -cell.height() + 5), cell),
                               Qt::AlignCenter, QString::number(salvo + i + 1), 26);
                     for (int i = 0; i < rows; ++i)
                         writeFitted(painter,
                                     QRect(0, corner.y() + i * cell.height(), nameWidth - 10,
                                           cell.height()),
                                     Qt::AlignVCenter, Names::ofPiece(rules, first + i), 28);
                     rule(painter, {corner, QSize(columns * cell.width(), rows * cell.height())},
                          cell);
                 }});
        }
    }
    return blocks;
}

std::vector<Sheets::Page> Sheets::pagesOfOneSheet(const PrintOptions& options) const {
    const QSize paper = paperSize(options);
    const QSize room =
        QSize(paper.width(), paper.height() / (options.twoToAPage ? 2 : 1)) -
        QSize(2 * marginWidth, options.twoToAPage ? 3 * marginWidth / 2 : 2 * marginWidth);
    const Block top = heading(room.width());
    const Block pieces = fleets(room.width());
    const std::vector<Block> table = m_set.rules.report == Report::Summary
                                         ? salvoTable(room.width(), options.twoToAPage ? 44 : 55)
                                         : std::vector<Block>();
    // Half a page has room for the rules or for a short table, but not for both.
    const bool tableForRules = options.twoToAPage && table.size() == 2;
    const Block text = rulesInBrief(room.width(), options.twoToAPage);
    const int below =
        tableForRules ? table[0].height + gapBetweenBlocks + table[1].height : text.height;
    // The grids give way to keep these on one page, but only so far.
    const int left = room.height() - top.height - pieces.height - below - 3 * gapBetweenBlocks;
    std::vector<Page> pages{{top}};
    int used = top.height;
    const auto add = [&](const Block& block, int heightAfter = 0) {
        used += gapBetweenBlocks + block.height;
        if (used + heightAfter > room.height()) {
            pages.emplace_back();
            used = block.height;
        }
        pages.back().push_back(block);
    };
    const Block smaller = grids(room.width(), (left - pieces.height) / 2 - gapBetweenBlocks);
    const Block large =
        grids(room.width(), std::max(left, room.height() * (options.twoToAPage ? 3 : 4) / 6));
    // A second game takes the spare half of a page, if that leaves the cells nearly as large.
    const bool twoGames =
        !options.twoToAPage && table.empty() && smaller.height > large.height * 4 / 5;
    for (int game = 0; game < (twoGames ? 2 : 1); ++game) {
        add(twoGames ? smaller : large);
        add(pieces);
    }
    if (!tableForRules)
        add(text);
    for (int i = 0; i < countOf(table); ++i)
        add(table[i], i == 0 ? table[1].height + gapBetweenBlocks : 0);
    return pages;
}

void Sheets::drawPage(QPainter& painter, const Page& page, const PrintOptions& options) const {
    const QSize paper = paperSize(options);
    const int middle = paper.height() / 2;

    if (options.twoToAPage) {
        painter.setPen(QPen(theme::pencil, 3, Qt::DashLine));
        painter.drawLine(marginWidth / 2, middle, paper.width() - marginWidth / 2, middle);
    }
    for (const int top :
         options.twoToAPage ? QList{marginWidth, middle + marginWidth / 2} : QList{marginWidth}) {
        painter.save();
        painter.translate(marginWidth, top);
        for (const Block& block : page) {
            block.draw(painter);
            painter.translate(0, block.height + gapBetweenBlocks);
        }
        painter.restore();
    }
}

std::vector<Printout::DrawPage> Sheets::pages(const PrintOptions& options) const {
    const std::vector<Page> sheet = pagesOfOneSheet(options);
    std::vector<DrawPage> all;
    for (int copy = 0; copy < (options.twoToAPage ? (options.players + 1) / 2 : options.players);
         ++copy) {
        for (const Page& page : sheet)
            all.emplace_back(
                [this, page, options](QPainter& painter) { drawPage(painter, page, options); });
    }
    return all;
}

QString Sheets::title() const {
    return Names::ofGame(m_set.rules, m_set.name);
}

} // namespace seabattle
