#pragma once

#include "battle/coach_bar.h"

#include "battle/log_table.h"
#include "battle/ship_hits_table.h"
#include "ending/ending_panel.h"
#include "ending/errand_panel.h"
#include "ending/next_steps.h"
#include "paper/answer_pad.h"
#include "session/perspective.h"
#include "widgets/choice_row.h"
#include "widgets/controls.h"
#include "widgets/figures_table.h"
#include "widgets/page.h"

namespace seabattle {

/// The margin of the battle page. In a plain game it opens only for the moves, help and the ending.
class SidePanel : public Margin {
    Q_OBJECT

public:
    SidePanel(const Rules& rules, QWidget* parent);

    void showGame(const Perspective& game, const std::vector<LogLine>& log, const Labels& labels);

    /// The buttons that open it, if the page must place them; otherwise null.
    QWidget* buttonsOutside() const { return m_buttons->parent() == this ? nullptr : m_buttons; }

    /// Whether its cards stand for the fleet that a lone player fires at.
    bool showsFleet() const { return m_showsFleet; }
    /// Turns the table of hits to this player's salvos.
    void showHitsBy(int player);
    /// If the moves have taken its place.
    void bringBackAnswerPad();
    AnswerPad& answerPad() const { return *m_pad; }
    CoachBar& coach() const { return *m_coach; }
    EndingPanel& ending() const { return *m_ending; }
    ErrandPanel& errand() const { return *m_errand; }
    NextSteps& nextSteps() const { return *m_next; }

Q_SIGNALS:
    void openedOrClosed();
    void fairPlayWanted();
    void rulesWanted();
    void lit(int board, const seabattle::CellSet& cells);
    void shipPointed(int board, int ship);
    void lineChosen(const seabattle::LogLine& line);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showWhatFits(); }

private:
    void showWhatFits();
    void showScore(const Perspective& game);
    void showSummary(const Perspective& game);
    /// The answer pad, the ending and the moves take turns in the middle.
    void chooseMiddle();
    void placeButtons();

    PlayerView m_view;
    std::vector<DeducedBoard> m_deduced;
    QStringList m_names;
    LatestTask m_summariser{Lane::Brief};
    int m_salvoPlayer = 0;
    bool m_answering = false;
    bool m_mayMend = false;
    bool m_showsFleet = false;
    bool m_onErrand = false;
    bool m_staysOpen = false; ///< This game needs it at every turn.
    QLabel* m_title;
    QLabel* m_brief;
    ErrandPanel* m_errand;
    QWidget* m_buttons;
    Button* m_rules;
    Button* m_moves;
    CoachBar* m_coach;
    QLabel* m_target;
    QLabel* m_practice;
    AnswerPad* m_pad;
    EndingPanel* m_ending;
    QScrollArea* m_endingRoom;
    FiguresTable* m_summary;
    ChoiceRow* m_whoseSalvos;
    ShipHitsTable* m_salvos;
    QLabel* m_salvoHint;
    LogTable* m_log;
    QWidget* m_filler;
    QLabel* m_mending;
    QLabel* m_score;
    NextSteps* m_next;
    Button* m_fairPlay;
};

} // namespace seabattle
