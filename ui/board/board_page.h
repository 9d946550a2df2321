#pragma once

#include "board/board_widget.h"
#include "widgets/banner.h"
#include "widgets/page.h"

namespace seabattle {

/// A page with a banner over one large board, and a wide margin for its tools.
class BoardPage : public Page {
    Q_OBJECT

public:
    static int marginWidthIn(int pageWidth);

protected:
    explicit BoardPage(QWidget* parent);

    Banner& banner() const { return *m_banner; }
    BoardWidget& board() const { return *m_board; }
    Margin& margin() const { return *m_margin; }
    /// Returns the size of a cell.
    int arrangeBoard();

private:
    Banner* m_banner;
    BoardWidget* m_board;
    Margin* m_margin;
};

} // namespace seabattle
