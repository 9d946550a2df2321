#pragma once

#include "battle/log_table.h"
#include "battle/notice_card.h"
#include "battle/salvo_table.h"
#include "coach/coach_bar.h"
#include "paper/answer_pad.h"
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

    void setTitle(const QString& title, bool practice) {
        m_ownTitle = title;
        m_practice = practice;
    }
    /// The hash of what the computer sealed last; empty if there is none.
    void showSeal(const QString& seal);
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
    /// `left` is the player whose board is on the left.
    void showSummary(const std::array<int, 2>& score, int left);

    PlayerView m_view;
    QStringList m_names;
    QString m_ownTitle;
    bool m_practice = false;
    int m_salvoPlayer = 0;
    QLabel* m_title;
    QLabel* m_brief;
    Button* m_rules;
    Button* m_envelope;
    CoachBar* m_coach;
    NoticeCard* m_notices;
    AnswerPad* m_pad;
    QLabel* m_score;
    LitTable* m_summary;
    ChoiceRow* m_whoseSalvos;
    SalvoTable* m_salvos;
    LogTable* m_log;
};

} // namespace seabattle
