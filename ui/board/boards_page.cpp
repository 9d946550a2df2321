#include "board/boards_page.h"

namespace seabattle {

BoardsPage::BoardsPage(QWidget* parent)
    : Page(parent), m_banner(new Banner(this)), m_sides{FleetSide(0, this), FleetSide(1, this)} {}

int BoardsPage::usualBarHeight() const {
    return theme::zoomed(height() >= theme::zoomed(700) ? 48 : 38);
}

int BoardsPage::placePanel(QWidget& panel, int headHeight) {
    using theme::zoomed;
    const int panelWidth = std::clamp(width() * (headHeight > 0 ? 25 : 21) / 100,
                                      std::max(240, zoomed(256)), zoomed(380));
    const int pageWidth = width() - (panel.isHidden() ? 0 : panelWidth);
    panel.setGeometry(pageWidth, 0, panelWidth, height());
    panel.setContentsMargins(0, headHeight, 0, 0);
    m_sides[0].roster->show();
    m_sides[1].roster->show();
    return pageWidth;
}

BoardsPage::Bar BoardsPage::arrangeAroundTarget(QWidget& panel, int leftBoard) {
    using theme::zoomed;
    const int barHeight = usualBarHeight();
    const int titleHeight =
        height() >= zoomed(640) ? Nameplate::tallHeight() : Nameplate::lowHeight();
    const int pageWidth = placePanel(panel, titleHeight + 4);
    const BoardGeometry& grid = m_sides[0].board->grid();
    const int room = height() - Banner::usualHeight() - barHeight - 20;
    const int across = grid.across() + 1;
    const int large =
        std::max(8, std::min(room / (grid.down() + 1), (pageWidth - 36) * 5 / 8 / across));
    const int small = std::max(8, std::min({large, (pageWidth - 48 - across * large) / across,
                                            (room - titleHeight) / (grid.down() + 1)}));

    const int spare =
        (pageWidth - std::max(across * small, FleetSide::leastWidth()) - across * large) / 3;
    const int top = 2 + Banner::usualHeight() + (room - (grid.down() + 1) * large) / 3;
    const QPoint left(spare + small, top + titleHeight + small);
    const QPoint right(pageWidth - spare - grid.across() * large, top + large);
    m_sides[leftBoard].place(left, small, titleHeight, 0);
    m_sides[leftBoard].roster->hide();
    const FleetSide& target = m_sides[opponentOf(leftBoard)];
    target.board->placeGrid(right, large);
    target.roster->hide();
    target.nameplate->setGeometry(pageWidth + 14, 8, panel.width() - 22, titleHeight);
    target.nameplate->raise();
    m_banner->setGeometry(8, 2, pageWidth - 16, Banner::usualHeight());
    setRuling(right, large);

    const int end = right.x() + grid.across() * large;
    const int barTop = right.y() + grid.down() * large + 12;
    const int middle = end - zoomed(380);
    return {{spare, barTop, end - spare, barHeight}, {middle, barTop, end - middle, barHeight}};
}

BoardsPage::Bar BoardsPage::arrangeAlone(QWidget& panel, int board) {
    const int barHeight = usualBarHeight();
    const int pageWidth = placePanel(panel, 0);
    const BoardGeometry& grid = m_sides[board].board->grid();
    const int column = FleetSide::columnWidth();
    const int room = height() - Banner::usualHeight() - barHeight - 24;
    const int cell = std::clamp(
        std::min((pageWidth - column - 40) / (grid.across() + 1), room / (grid.down() + 1)), 8,
        theme::zoomed(96));
    const QPoint corner((pageWidth - column - 12 - (grid.across() - 1) * cell) / 2,
                        4 + Banner::usualHeight() + cell + (room - (grid.down() + 1) * cell) / 3);
    const QPoint end = corner + QPoint(grid.across(), grid.down()) * cell;
    m_sides[board].placeBeside(
        corner, cell,
        {end.x() + 12, Banner::usualHeight() + 4, column, end.y() - Banner::usualHeight()});
    m_sides[board].stock->hide();
    const FleetSide& hunter = m_sides[opponentOf(board)];
    for (QWidget* part : std::initializer_list<QWidget*>{hunter.board, hunter.nameplate,
                                                         hunter.roster, hunter.stock})
        part->hide();
    hunter.nameplate->setGeometry(0, end.y(), column, barHeight); // The shells come from there.
    m_banner->setGeometry(8, 4, pageWidth - 16, Banner::usualHeight());
    setRuling(corner, cell);
    const int right = std::min(pageWidth - 12, std::max(end.x() + column, pageWidth * 3 / 4));
    const QRect bar(12, end.y() + 12, right - 12, barHeight);
    return {bar, bar.adjusted(bar.width() - theme::zoomed(380), 0, 0, 0)};
}

BoardsPage::Bar BoardsPage::arrangeBoards(QWidget& panel, int leftBoard) {
    using theme::zoomed;
    const int barHeight = usualBarHeight();
    const int pageWidth = placePanel(panel, 0);

    const BoardGeometry& grid = m_sides[0].board->grid();
    const int rosterHeight =
        std::clamp(height() / (grid.down() > 15 ? 15 : 11), zoomed(42), zoomed(90));
    const int free = height() - 6 - Banner::usualHeight() - rosterHeight - barHeight - 14;
    // The boards come first: faces are large only where the cells stay so.
    const bool roomy = (free - Nameplate::tallHeight()) / (grid.down() + 1) >= zoomed(34);
    const int titleHeight = roomy ? Nameplate::tallHeight() : Nameplate::lowHeight();
    const int above = 6 + Banner::usualHeight() + titleHeight;
    const int room = free - titleHeight;
    // Between the boards: a blank column, and the second board's labels.
    const int columns = 2 * grid.across() + 3;
    const int cell = std::max(8, std::min((pageWidth - 16) / columns, room / (grid.down() + 1)));
    const int stackedCell =
        std::min((pageWidth - 16) / (grid.across() + 2),
                 (free - rosterHeight - 2 * Nameplate::lowHeight()) / (2 * grid.down() + 2));
    // Narrow boards would leave the banner too little room between the fleets.
    if (const int between = cellBetweenFleets(barHeight);
        panel.isHidden() && between >= std::max(cell, stackedCell) &&
        2 * grid.across() * between >= zoomed(600))
        return arrangeBetweenFleets(leftBoard, barHeight);
    if (stackedCell > cell)
        return stackBoards(pageWidth, stackedCell, rosterHeight, leftBoard, barHeight);
    // A narrow board still needs room for its title and its roster.
    const int gap = std::max((pageWidth - 16) / cell - columns > 2 ? 3 : 2,
                             FleetSide::leastWidth() / cell + 2 - grid.across());
    const int spare = room - (grid.down() + 1) * cell;

    const int boardWidth = grid.across() * cell;
    const QPoint left((pageWidth - 2 * boardWidth - gap * cell + cell / 2) / 2,
                      above + cell + spare / 3);
    const QPoint right = left + QPoint(boardWidth + gap * cell, 0);
    m_sides[leftBoard].place(left, cell, titleHeight, rosterHeight);
    m_sides[opponentOf(leftBoard)].place(right, cell, titleHeight, rosterHeight);
    m_banner->setGeometry(8, 6 + spare / 6, pageWidth - 16, Banner::usualHeight());
    setRuling(left, cell);

    // Narrow boards leave the bar its width.
    const int top = left.y() + grid.down() * cell + rosterHeight + 8 + spare / 6;
    const int start = std::min(left.x(), std::max(12, (pageWidth - zoomed(680)) / 2));
    const int end = std::max(right.x() + boardWidth, pageWidth - start);
    const int middle = std::min(right.x(), end - zoomed(380));
    return {{start, top, end - start, barHeight}, {middle, top, end - middle, barHeight}};
}

int BoardsPage::cellBetweenFleets(int barHeight) const {
    const BoardGeometry& grid = m_sides[0].board->grid();
    return std::min((width() - 2 * FleetSide::columnWidth() - 24) /
                        (2 * grid.across() + 2 + grid.across() / 15),
                    (height() - Banner::usualHeight() - barHeight - 24) / (grid.down() + 1));
}

BoardsPage::Bar BoardsPage::arrangeBetweenFleets(int leftBoard, int barHeight) {
    const BoardGeometry& grid = m_sides[0].board->grid();
    const int cell = cellBetweenFleets(barHeight);
    const int column = FleetSide::columnWidth();
    const int boardWidth = grid.across() * cell;
    // Small cells leave a blank column between the boards too.
    const int gap = (1 + grid.across() / 15) * cell;
    const int spare = height() - Banner::usualHeight() - barHeight - 24 - (grid.down() + 1) * cell;
    const QPoint left((width() - 2 * boardWidth - gap + cell) / 2 - 4,
                      4 + Banner::usualHeight() + cell + spare / 3);
    const QPoint right = left + QPoint(boardWidth + gap, 0);
    const int top = left.y() + grid.down() * cell + 12 + spare / 4;
    const QRect first(left.x() - cell - column, 4 + spare / 3, column, top - 8 - spare / 3);
    m_sides[leftBoard].placeBeside(left, cell, first);
    m_sides[opponentOf(leftBoard)].placeBeside(
        right, cell, first.translated(right.x() + boardWidth + 12 - first.x(), 0));
    const int start = first.right() + 1;
    m_banner->setGeometry(start, 4 + spare / 6, right.x() + boardWidth + 10 - start,
                          Banner::usualHeight());
    setRuling(left, cell);
    const int from = std::min(left.x(), std::max(12, (width() - theme::zoomed(900)) / 2));
    const int end = std::max(right.x() + boardWidth, width() - from);
    const int middle = end - theme::zoomed(380);
    return {{from, top, end - from, barHeight}, {middle, top, end - middle, barHeight}};
}

BoardsPage::Bar BoardsPage::stackBoards(int pageWidth, int cell, int rosterHeight, int firstBoard,
                                        int barHeight) {
    const BoardGeometry& grid = m_sides[0].board->grid();
    m_banner->setGeometry(8, 6, pageWidth - 16, Banner::usualHeight());
    QPoint corner((pageWidth - (grid.across() - 1) * cell) / 2,
                  m_banner->geometry().bottom() + Nameplate::lowHeight() + cell);
    setRuling(corner, cell);
    m_sides[firstBoard].place(corner, cell, Nameplate::lowHeight(), rosterHeight);
    // A whole number of cells further down, to stay on the ruling.
    corner.ry() +=
        (grid.down() + 1 + (rosterHeight + Nameplate::lowHeight() + cell / 2) / cell) * cell;
    m_sides[opponentOf(firstBoard)].place(corner, cell, Nameplate::lowHeight(),
                                          rosterHeight - cell / 2);
    const int top = height() - barHeight - 6;
    return {{12, top, pageWidth - 24, barHeight},
            {pageWidth - 12 - theme::zoomed(380), top, theme::zoomed(380), barHeight}};
}

} // namespace seabattle
