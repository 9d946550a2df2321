#include "board/board_page.h"

namespace seabattle {

int BoardPage::marginWidthIn(int pageWidth) {
    return std::clamp(pageWidth / 3, std::max(390, theme::zoomed(420)), theme::zoomed(520));
}

BoardPage::BoardPage(QWidget* parent)
    : Page(parent),
      m_banner(new Banner(this)),
      m_board(new BoardWidget(this)),
      m_margin(new Margin(this)) {
    m_board->setObjectName("board");
    setFocusProxy(m_board);
}

int BoardPage::arrangeBoard() {
    constexpr int largestCell = 72;
    const int pageWidth = width() - marginWidthIn(width());
    m_margin->setGeometry(pageWidth, 0, width() - pageWidth, height());
    m_banner->setGeometry(8, 10, pageWidth - 16, Banner::usualHeight());

    const BoardGeometry& grid = m_board->grid();
    const int top = m_banner->geometry().bottom();
    // A puzzle's counts stand under the board.
    const int rows = grid.down() + (m_board->picture().counts[Line::Row].empty() ? 1 : 2);
    const int cell =
        std::clamp(std::min((pageWidth - 20) / (grid.across() + 2), (height() - top - 20) / rows),
                   8, theme::zoomed(largestCell));
    const QPoint corner((pageWidth - grid.across() * cell) / 2,
                        top + cell + (height() - top - 20 - rows * cell) / 3);
    m_board->placeGrid(corner, cell);
    setRuling(corner, cell);
    return cell;
}

} // namespace seabattle
