#include "start/home_screen.h"

#include "history/trophies_page.h"
#include "start/friends_page.h"
#include "start/start_screen.h"
#include "theme/theme.h"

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

    // Settings may name a friend at another PC as the opponent, who is found under Friends.
    const bool friendIsAway = preferences.choices().setup.meetsFriend();
    preferences.change([](Choices& choices) { choices.setup.friendIsAway = false; });
    goTo(friendIsAway ? Place::Friends : Place::Battle);
}

QWidget* HomeScreen::pageOf(Place place) {
    switch (place) {
    case Place::Battle: break;
    case Place::Friends:
        if (m_friends == nullptr) {
            m_friends = new FriendsPage(m_host, m_players.preferences(), this);
            connect(m_friends, &FriendsPage::rulesWanted, this, [this] { goTo(Place::Battle); });
            connect(m_friends, &FriendsPage::challengeWanted, this, &HomeScreen::challengeWanted);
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
    m_pages->setCurrentWidget(pageOf(place));
    m_bar->showPlace(place);
    setFocusProxy(m_pages->currentWidget());
    if (isVisible())
        setFocus();
}

void HomeScreen::reloadTrophies() {
    m_players.reload();
    if (m_pages->currentWidget() == m_trophies)
        m_trophies->reload();
}

void HomeScreen::showEvent(QShowEvent* /*event*/) {
    m_players.reload();
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_bar->setFixedHeight(std::clamp(height() / 10, theme::zoomed(62), theme::zoomed(78)));
}

} // namespace seabattle
