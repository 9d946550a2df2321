#pragma once

#include "board/boards_page.h"
#include "review/review_panel.h"
#include "review/turn_slider.h"
#include "session/board_deducer.h"
#include "session/perspective.h"
#include "settings/preferences.h"

namespace seabattle {

/// Going through a game turn by turn, with the odds as they stood for the shooter.
/// The last position has no turn of its own, and sums the game up.
class ReviewScreen : public BoardsPage {
    Q_OBJECT

public:
    ReviewScreen(Perspective game, const Preferences& preferences, QWidget* parent);

    void goTo(int turn) { m_slider->setValue(turn); }

Q_SIGNALS:
    void retryWanted(int turn);
    void closeWanted();

protected:
    void retranslate() override { showAll(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildBar();
    void toggleWork();
    void gradeMore();
    void markGrades();
    void skipOthersTurns();
    /// The lesson that this turn is an example of, or null.
    const Tip* tipAt(int turn) const;
    const Review& review() const { return m_grading.soFar(); }
    QString luckInWords() const;
    void askForOdds(int turn, const Events& seen);
    PlayerView viewBefore(int turn) const;
    void showAll();
    void showTurn();
    void showBoard(const PlayerView& view, int board, int turn);
    void showSummary();
    void arrange();
    std::optional<Odds> oddsBefore(int turn) const;

    Perspective m_game; ///< As it stood when the review began.
    const Preferences& m_preferences;
    const PlayerView& m_whole = m_game.view;
    BoardDeducer m_deducer;
    Labels m_labels;
    Reviewer m_grading;
    std::map<int, std::optional<Odds>> m_odds; ///< By turn, for those looked at so far.
    ReviewPanel* m_panel;
    QWidget* m_bar;
    TurnSlider* m_slider;
    Button* m_mine;
    Button* m_fleets;
    LatestTask m_reviewer;
    LatestTask m_oddsWorker;
};

} // namespace seabattle
