#pragma once

#include "board/board_widget.h"
#include "board/nameplate.h"
#include "board/piece_tray.h"
#include "board/stock_strip.h"
#include "session/seating.h"

namespace seabattle {

/// A player's colour, wherever their name stands.
inline theme::Role colourOfPlayer(const Seating& seats, int player) {
    return player == seats.left() ? theme::Role::Ink : theme::Role::RedPen;
}

/// One player's half of the battle page: a title, the board, and the roster.
class FleetSide {
public:
    /// Of the title and the roster.
    static int leastWidth() { return theme::zoomed(200); }

    /// Of the title and the roster, where they stand beside the board.
    static int columnWidth() { return theme::zoomed(112); }

    FleetSide(int owner, QWidget* page);

    void place(QPoint corner, int cellSize, int titleHeight, int rosterHeight) const;
    void placeBeside(QPoint corner, int cellSize, const QRect& column) const;
    /// `boards` has both, as the other board counts this player's weapons.
    void showFleet(const PlayerView& view, const std::vector<DeducedBoard>& boards,
                   const Seating& seats, const QString& face) const;

    BoardWidget* board;

    Nameplate* nameplate;
    PieceTray* roster;
    StockStrip* stock;

private:
    int m_owner;
};

} // namespace seabattle
