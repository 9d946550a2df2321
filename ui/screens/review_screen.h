#pragma once

#include "battle/boards_page.h"
#include "coach/review_panel.h"
#include "preferences.h"
#include "session/session.h"

class QSlider;

namespace seabattle {

/// Going through a game turn by turn, with the odds as they stood for the shooter.
/// The last position has no turn of its own, and sums the game up.
class ReviewScreen : public BoardsPage {
    Q_OBJECT

public:
    ReviewScreen(const Session& session, Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    void retryWanted(int turn);
    void closeWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildBar();
    void toggleWork();
    void askForOdds(int turn, const Events& seen);
    void showAll();
    void showTurn();
    void showBoard(const PlayerView& view, int board, int turn);
    void showSummary();
    void arrange();
    std::optional<Odds> oddsBefore(int turn) const;

    const Session& m_session;
    const Preferences& m_preferences;
    PlayerView m_whole; ///< The game as it stood when the review began.
    Labels m_labels;
    std::optional<Review> m_review;
    std::map<int, std::optional<Odds>> m_odds; ///< By turn, for those looked at so far.
    ReviewPanel* m_panel;
    QWidget* m_bar;
    QSlider* m_slider;
    Button* m_fleets;
    QLabel* m_oddsKind;
    QTimer m_progressTimer;
    std::shared_ptr<std::atomic<int>> m_turnsDone;
    Background m_reviewer;
    Background m_oddsWorker;
};

} // namespace seabattle
