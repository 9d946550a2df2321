#include "start/home_screen.h"

#include "history/trophies_page.h"
#include "record/policy.h"
#include "start/friends_page.h"
#include "start/start_screen.h"
#include "theme/theme.h"

#include "chart/voyage_page.h"
#include "puzzles/puzzles_page.h"
#include <QStackedWidget>
#include <QVBoxLayout>

namespace seabattle {

HomeScreen::HomeScreen(Preferences& preferences, GameHost& host, QWidget* parent)
    : Page(parent),
      m_host(host),
      m_players(preferences, host.household()),
      m_bar(new PlaceBar(m_players, this)),
      m_pages(new QStackedWidget(this)),
      m_start(new StartScreen(m_players, host, this)) {
    m_pages->addWidget(m_start);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_pages, 1);
    connect(m_bar, &PlaceBar::placeWanted, this, &HomeScreen::goTo);

    connect(&host, &GameHost::lettersCame, this, [this] {
        if (isVisible()) {
            reloadGames();
            m_players.reload();
        }
    });
    connect(&m_start->unfinished(), &UnfinishedRow::reloadWanted, this, &HomeScreen::reloadGames);
    connect(&preferences, &Preferences::collectingChanged, this, &HomeScreen::chooseCollecting);

    goTo(Place::Battle);
}

QWidget* HomeScreen::pageOf(Place place) {
    switch (place) {
    case Place::Battle: break;
    case Place::Voyage:
        if (m_voyage == nullptr) {
            m_voyage = new VoyagePage(m_host, m_players.preferences(), this);
            connect(m_voyage, &VoyagePage::opened, this, &HomeScreen::openPuzzle);
            m_pages->addWidget(m_voyage);
        }
        return m_voyage;
    case Place::Puzzles:
        if (m_puzzles == nullptr) {
            m_puzzles = new PuzzlesPage(m_players.household(), m_players.preferences(), this);
            connect(m_puzzles, &PuzzlesPage::opened, this, &HomeScreen::openPuzzle);
            m_pages->addWidget(m_puzzles);
        }
        return m_puzzles;
    case Place::Friends:
        if (m_friends == nullptr) {
            m_friends = new FriendsPage(m_host, m_players.preferences(), this);
            connect(m_friends, &FriendsPage::rulesWanted, this, [this] { goTo(Place::Battle); });
            connect(m_friends, &FriendsPage::challengeWanted, this, &HomeScreen::challengeWanted);
            m_friends->showGames(m_games);
            m_pages->addWidget(m_friends);
        }
        return m_friends;
    case Place::Trophies:
        if (m_trophies == nullptr) {
            m_trophies = new TrophiesPage(m_players.household(), m_players.preferences(), this);
            connect(m_trophies, &TrophiesPage::gamesWanted, this, &HomeScreen::gamesWanted);
            m_pages->addWidget(m_trophies);
        }
        return m_trophies;
    }
    return m_start;
}

void HomeScreen::goTo(Place place) {
    m_place = place;
    if (PuzzleScreen* left = std::exchange(m_puzzle, nullptr)) {
        // It is saved as it hides, before the next page reads the puzzles.
        left->hide();
        left->deleteLater();
    }
    m_bar->show();
    m_pages->setCurrentWidget(pageOf(place));
    m_bar->showPlace(place);
    setFocusProxy(m_pages->currentWidget());
    if (isVisible())
        setFocus();
    chooseCollecting();
}

void HomeScreen::openPuzzle(PuzzleScreen* screen) {
    PuzzleScreen* last = std::exchange(m_puzzle, screen);
    connect(screen, &PuzzleScreen::backWanted, this, &HomeScreen::closePuzzle);
    connect(screen, &PuzzleScreen::solved, this, &HomeScreen::puzzleSolved);
    m_bar->hide();
    m_pages->setCurrentIndex(m_pages->addWidget(screen));
    if (last != nullptr)
        last->deleteLater();
    setFocusProxy(screen);
    setFocus();
}

void HomeScreen::awaitReturnFrom(const Perspective& game) {
    if (game.mission() != nullptr)
        goTo(Place::Voyage);
    else if (m_place == Place::Voyage)
        goTo(Place::Battle);
    else
        closePuzzle();
}

void HomeScreen::closePuzzle() {
    if (m_puzzle != nullptr)
        goTo(m_place);
}

void HomeScreen::proposeInvitation(const QString& invitation) {
    goTo(Place::Friends);
    m_friends->proposeInvitation(invitation);
}

void HomeScreen::reloadGames() {
    m_host.listUnfinished(*this, [this](const std::vector<UnfinishedGame>& games) {
        m_games = games;
        m_start->unfinished().showGames(games);
        if (m_friends != nullptr)
            m_friends->showGames(games);
        m_bar->showFriendsWaiting(
            static_cast<int>(std::ranges::count_if(games, &UnfinishedGame::callsPlayer)));
    });
}

void HomeScreen::chooseCollecting() {
    using enum GameHost::Collecting;
    if (!m_players.preferences().choices().collectsLetters || !isAllowed(Freedom::FarAway))
        m_host.setCollecting(Nothing);
    else
        m_host.setCollecting(
            isVisible() && m_pages->currentWidget() == m_friends ? AllFriends : UnfinishedGames);
}

void HomeScreen::reloadTrophies() {
    m_players.reload();
    if (m_pages->currentWidget() == m_trophies)
        m_trophies->reload();
}

void HomeScreen::showEvent(QShowEvent* /*event*/) {
    m_players.reload();
    reloadGames();
    chooseCollecting();
}

void HomeScreen::hideEvent(QHideEvent* /*event*/) {
    if (window()->isVisible())
        chooseCollecting();
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_bar->setFixedHeight(std::clamp(height() / 10, theme::zoomed(62), theme::zoomed(78)));
}

} // namespace seabattle
