#pragma once

#include "battle/ship_hits_model.h"
#include "engine/deduction/deduced_board.h"
#include "widgets/highlight_table.h"

namespace seabattle {

/// Shows a ShipHitsModel as a card for each ship, or as a line for each where they are many.
class ShipHitsTable : public HighlightTable {
    Q_OBJECT

public:
    explicit ShipHitsTable(QWidget* parent);

    void showBoard(int board, const DeducedBoard& deduced);

Q_SIGNALS:
    /// -1 for none.
    void shipPointed(int board, int ship);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    ShipHitsModel m_model;
    int m_board = 0;
};

} // namespace seabattle
