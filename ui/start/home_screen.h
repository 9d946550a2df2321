#pragma once

#include "session/game_host.h"
#include "start/place_bar.h"
#include "widgets/page.h"

class QStackedWidget;

namespace seabattle {

class FriendsPage;
class StartScreen;
class TrophiesPage;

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

Q_SIGNALS:
    void gamesWanted(const seabattle::PlayerId& player);
    void challengeWanted();

protected:
    void retranslate() override {}
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void goTo(Place place);
    void reloadGames();
    void chooseCollecting();
    /// A page is made at the first visit, which keeps the launch quick.
    QWidget* pageOf(Place place);

    GameHost& m_host;
    SeatedPlayers m_players;
    PlaceBar* m_bar;
    QStackedWidget* m_pages;
    StartScreen* m_start;
    FriendsPage* m_friends = nullptr;
    TrophiesPage* m_trophies = nullptr;
    std::vector<UnfinishedGame> m_games;
};

} // namespace seabattle
