#pragma once

#include "battle/lit_table.h"
#include "rules/view.h"

namespace seabattle {

/// One player's salvos against the enemy's ships: how often each salvo hit each ship.
class SalvoTable : public LitTable {
    Q_OBJECT

public:
    explicit SalvoTable(QWidget* parent);

    void showSalvos(const PlayerView& view, int player);

Q_SIGNALS:
    void lit(int board, const seabattle::CellSet& cells);

private:
    void showSalvo(int row, int ships);

    std::vector<Turn> m_salvos;
    int m_board = 0;
};

} // namespace seabattle
