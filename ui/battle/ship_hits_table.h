#pragma once

#include "battle/ship_hits_model.h"
#include "widgets/highlight_table.h"

namespace seabattle {

/// Shows a ShipHitsModel. Pointing at a ship lights the cells where its hits may be.
class ShipHitsTable : public HighlightTable {
    Q_OBJECT

public:
    explicit ShipHitsTable(QWidget* parent);

    void showBoard(int board, const DeducedBoard& deduced);
    QSize sizeHint() const override;

Q_SIGNALS:
    void lit(int board, const seabattle::CellSet& cells);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    ShipHitsModel m_model;
    int m_board = 0;
    std::optional<DeducedBoard> m_deduced;
};

} // namespace seabattle
