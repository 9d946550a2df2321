#pragma once

#include "battle/coach_bar.h"
#include "battle/ending_card.h"
#include "battle/log_table.h"
#include "battle/notice_card.h"
#include "battle/salvo_table.h"
#include "paper/answer_pad.h"
#include "session/perspective.h"
#include "widgets/choice_row.h"
#include "widgets/controls.h"
#include "widgets/figures_table.h"
#include "widgets/page.h"

namespace seabattle {

/// The margin of the battle page: the rules in brief, the score, the salvo table and the log.
class SidePanel : public Margin {
    Q_OBJECT

public:
    SidePanel(const Rules& rules, QWidget* parent);

    void showGame(const Perspective& game, const std::vector<LogLine>& log);
    void showNotices(const std::vector<Notice>& notices) { m_notices->showNotices(notices); }
    /// While the pad is shown, what is not needed for answering makes way for it.
    void setAnswering(bool answering);
    AnswerPad& answerPad() const { return *m_pad; }
    CoachBar& coach() const { return *m_coach; }

Q_SIGNALS:
    void envelopeWanted();
    void rulesWanted();
    void lit(int board, const seabattle::CellSet& cells);

private:
    void showSalvosOf(int player);
    void showScore(const Perspective& game);
    void showSummary(int left);

    PlayerView m_view;
    QStringList m_names;
    LatestTask m_summariser{Lane::Brief};
    int m_salvoPlayer = 0;
    QLabel* m_title;
    QLabel* m_brief;
    Button* m_rules;
    Button* m_envelope;
    CoachBar* m_coach;
    NoticeCard* m_notices;
    AnswerPad* m_pad;
    EndingCard* m_ending;
    QLabel* m_score;
    FiguresTable* m_summary;
    ChoiceRow* m_whoseSalvos;
    SalvoTable* m_salvos;
    LogTable* m_log;
};

} // namespace seabattle
