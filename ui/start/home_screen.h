#pragma once

#include "session/game_host.h"
#include "start/place_bar.h"
#include "widgets/page.h"

class QStackedWidget;

namespace seabattle {

class FriendsPage;
class PuzzleScreen;
class PuzzlesPage;
class StartScreen;
class TrophiesPage;
class VoyagePage;

/// What the window shows with no game: a page for each place, under the row of places.
class HomeScreen : public Page {
    Q_OBJECT

public:
    HomeScreen(Preferences& preferences, GameHost& host, QWidget* parent);

    StartScreen& start() const { return *m_start; }
    /// Reads the medals from the history again.
    void reloadTrophies();
    /// Goes to Friends, and asks whether to join with this link.
    void proposeInvitation(const QString& invitation);

    /// Turns to the place that a game which has begun will come back to.
    void awaitReturnFrom(const Perspective& game);
    /// Goes back from a puzzle to the place that it was opened from.
    void closePuzzle();

Q_SIGNALS:
    void puzzleSolved();
    void gamesWanted(const seabattle::PlayerId& player);
    void challengeWanted();

protected:
    void retranslate() override {}
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void goTo(Place place);
    /// In place of the pages and their row.
    void openPuzzle(PuzzleScreen* screen);
    void reloadGames();
    void chooseCollecting();
    /// A page is made at the first visit, which keeps the launch quick.
    QWidget* pageOf(Place place);

    GameHost& m_host;
    SeatedPlayers m_players;
    PlaceBar* m_bar;
    QStackedWidget* m_pages;
    StartScreen* m_start;
    Place m_place = Place::Battle;
    PuzzleScreen* m_puzzle = nullptr;
    VoyagePage* m_voyage = nullptr;
    PuzzlesPage* m_puzzles = nullptr;
    FriendsPage* m_friends = nullptr;
    TrophiesPage* m_trophies = nullptr;
    std::vector<UnfinishedGame> m_games;
};

} // namespace seabattle
