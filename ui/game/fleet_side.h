#pragma once

#include "board/board_widget.h"
#include "board/piece_tray.h"
#include "widgets/caption.h"

namespace seabattle {

/// One player's half of the battle page: a title, the board, and the roster under it.
class FleetSide {
public:
    static constexpr int titleHeight = 28;
    static constexpr int leastWidth = 200; ///< Of the title and the roster.

    FleetSide(int owner, QWidget* page);

    void place(QPoint corner, int cellSize, int rosterHeight) const;
    void showFleet(const PlayerView& view, const DeducedBoard& deduced, const QString& title) const;
    /// Highlights the title of the board on which to click.
    void setTarget(bool target) const;

    BoardWidget* board;

private:
    Caption* m_title;
    PieceTray* m_roster;
};

} // namespace seabattle
