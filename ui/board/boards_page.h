#pragma once

#include "board/fleet_side.h"
#include "widgets/banner.h"
#include "widgets/page.h"

namespace seabattle {

/// A page with a banner over two boards, a bar under them and a panel in the margin.
class BoardsPage : public Page {
    Q_OBJECT

protected:
    /// The bar, and the part of it under the right board.
    struct Bar {
        QRect whole;
        QRect right;
    };

    explicit BoardsPage(QWidget* parent);

    Banner& banner() const { return *m_banner; }
    const FleetSide& side(int board) const { return m_sides[board]; }
    /// A hidden panel leaves its room to the boards.
    Bar arrangeBoards(QWidget& panel, int leftBoard);
    /// The right board takes the height of the page. Its owner heads the panel, which stands for
    /// its roster.
    Bar arrangeAroundTarget(QWidget& panel, int leftBoard);

    /// One board alone, with its owner beside it.
    Bar arrangeAlone(QWidget& panel, int board);

private:
    int usualBarHeight() const;
    /// Returns the width that is left.
    int placePanel(QWidget& panel, int headHeight);
    /// The size of a cell if the faces and fleets stand at the sides of the page.
    int cellBetweenFleets(int barHeight) const;
    Bar arrangeBetweenFleets(int leftBoard, int barHeight);
    /// For a board much wider than it is high.
    Bar stackBoards(int pageWidth, int cell, int rosterHeight, int firstBoard, int barHeight);

    Banner* m_banner;
    std::array<FleetSide, 2> m_sides;
};

} // namespace seabattle
