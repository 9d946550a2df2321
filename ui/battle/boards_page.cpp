#include "battle/boards_page.h"

namespace seabattle {

BoardsPage::BoardsPage(QWidget* parent)
    : Page(parent), m_banner(new Banner(this)), m_sides{FleetSide(0, this), FleetSide(1, this)} {}

BoardsPage::Bar BoardsPage::arrangeBoards(QWidget& panel, int leftBoard, int barHeight) {
    const int panelWidth = std::clamp(width() * 21 / 100, 256, 380);
    const int pageWidth = width() - panelWidth;
    panel.setGeometry(pageWidth, 0, panelWidth, height());

    const BoardGeometry& grid = m_sides[0].board->grid();
    const int above = 6 + Banner::usualHeight + FleetSide::titleHeight;
    const int rosterHeight = std::clamp(height() / (grid.down() > 15 ? 15 : 11), 42, 90);
    const int room = height() - above - rosterHeight - barHeight - 14;
    // Between the boards: a blank column, and the second board's labels.
    const int columns = 2 * grid.across() + 3;
    const int cell = std::max(8, std::min((pageWidth - 16) / columns, room / (grid.down() + 1)));
    const int gap = (pageWidth - 16) / cell - columns > 2 ? 3 : 2;
    const int spare = room - (grid.down() + 1) * cell;

    const int boardWidth = grid.across() * cell;
    const QPoint left((pageWidth - 2 * boardWidth - gap * cell + cell / 2) / 2,
                      above + cell + spare / 3);
    const QPoint right = left + QPoint(boardWidth + gap * cell, 0);
    m_sides[leftBoard].place(left, cell, rosterHeight);
    m_sides[opponentOf(leftBoard)].place(right, cell, rosterHeight);
    m_banner->setGeometry(8, 6 + spare / 6, pageWidth - 16, Banner::usualHeight);
    setRuling(left, cell);

    // Narrow boards leave the bar its width.
    const int top = left.y() + grid.down() * cell + rosterHeight + 8 + spare / 6;
    const int start = std::min(left.x(), std::max(12, (pageWidth - 680) / 2));
    const int end = std::max(right.x() + boardWidth, pageWidth - start);
    const int middle = std::min(right.x(), end - 380);
    return {{start, top, end - start, barHeight}, {middle, top, end - middle, barHeight}};
}

} // namespace seabattle
