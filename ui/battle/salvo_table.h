#pragma once

#include "battle/salvo_model.h"
#include "widgets/highlight_table.h"

namespace seabattle {

/// Shows a SalvoModel under pictures of the ships, and highlights the salvo that is pointed at.
class SalvoTable : public HighlightTable {
    Q_OBJECT

public:
    explicit SalvoTable(QWidget* parent);

    void showSalvos(const PlayerView& view, int player);

Q_SIGNALS:
    void lit(int board, const seabattle::CellSet& cells);

private:
    SalvoModel m_model;
};

} // namespace seabattle
