#include "history/trophies_page.h"

#include "history/league_dialog.h"
#include "theme/theme.h"

#include <QHBoxLayout>

namespace seabattle {

TrophiesPage::TrophiesPage(Household household, const Preferences& preferences, QWidget* parent)
    : Page(parent),
      m_preferences(preferences),
      m_reader(std::move(household)),
      m_shelf(new TrophyShelf(this)),
      m_myGames(new Button("myGames", this)),
      m_everyone(new Button("everyone", this)) {
    (new QHBoxLayout(this))->addWidget(m_shelf);
    for (Button* button : {m_myGames, m_everyone})
        m_shelf->addButton(*button);
    setFocusProxy(m_shelf);

    connect(&m_reader, &HistoryReader::reloaded, this, &TrophiesPage::showPerson);
    connect(&m_reader, &HistoryReader::rated, this, &TrophiesPage::showAim);
    connect(&preferences, &Preferences::setupChanged, this, [this] {
        m_other.reset();
        if (isVisible())
            reload();
    });
    connect(m_myGames, &Button::clicked, this, [this] { Q_EMIT gamesWanted(shown().id); });
    connect(m_everyone, &Button::clicked, this, [this] {
        connect(new LeagueDialog(m_reader.household(), m_preferences.choices().setup, this),
                &LeagueDialog::chosen, this, [this](const Profile& player) {
                    m_other = player;
                    showPerson();
                });
    });
    TrophiesPage::retranslate();
}

const Profile& TrophiesPage::shown() const {
    return m_other ? *m_other : m_preferences.choices().setup.players[0];
}

void TrophiesPage::retranslate() {
    m_myGames->setText(tr("My games"));
    //: All who play at this computer.
    m_everyone->setText(tr("Everyone"));
    if (m_shelf->isFilled())
        showPerson();
}

void TrophiesPage::showPerson() {
    const Setup& setup = m_preferences.choices().setup;
    m_games = gamesOf(m_reader.ledger().entries, {.id = shown().id});
    std::erase_if(m_games,
                  [](const Played& game) { return kindOf(*game.entry) == GameKind::Practice; });
    m_shelf->showGames(setup.nameOf(shown()), setup.faceOf(shown()), m_games);
    m_deedReader.run(
        [home = m_reader.household(), id = shown().id](const std::stop_token&) {
            return std::pair(home.logbookOf(id).read(), home.puzzlesOf(id).readAll());
        },
        [this](const std::pair<Progress, std::vector<SavedPuzzle>>& deeds) {
            m_shelf->showDeeds(deeds.first, deeds.second);
        });
    showAim();
}

void TrophiesPage::showAim() {
    m_shelf->aim().showAim(recentAimIn(m_games));
    if (isVisible())
        m_reader.rateNextOf(m_games);
}

void TrophiesPage::showEvent(QShowEvent* /*event*/) {
    m_other.reset();
    reload();
}

void TrophiesPage::resizeEvent(QResizeEvent* /*event*/) {
    const int end =
        std::max(std::min(height() / 32, theme::zoomed(24)), (height() - theme::zoomed(680)) / 2);
    layout()->setContentsMargins(sideMargin(), end, sideMargin(), end);
}

} // namespace seabattle
