#pragma once

#include "battle/log_table.h"
#include "battle/salvo_table.h"
#include "widgets/choice_row.h"
#include "widgets/controls.h"
#include "widgets/page.h"

namespace seabattle {

/// The margin of the battle page: the rules in brief, the score, the salvo table and the log.
class SidePanel : public Margin {
    Q_OBJECT

public:
    SidePanel(const Rules& rules, QWidget* parent);

    void showGame(const PlayerView& view, const std::array<Seat, 2>& seats,
                  const std::array<int, 2>& score, const std::vector<LogLine>& log);

Q_SIGNALS:
    void rulesWanted();
    void lit(int board, const seabattle::CellSet& cells);

private:
    void showSalvosOf(int player);
    void showSummary(const std::array<int, 2>& score);

    PlayerView m_view;
    QStringList m_names;
    int m_salvoPlayer = 0;
    QLabel* m_title;
    QLabel* m_brief;
    Button* m_rules;
    QLabel* m_score;
    LitTable* m_summary;
    ChoiceRow* m_whoseSalvos;
    SalvoTable* m_salvos;
    LogTable* m_log;
};

} // namespace seabattle
