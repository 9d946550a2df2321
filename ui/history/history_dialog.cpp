#include "history/history_dialog.h"

#include "text/names.h"
#include "widgets/choice_row.h"
#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"
#include <QComboBox>
#include <QDir>
#include <QListView>
#include <QProgressBar>
#include <QStackedWidget>

namespace seabattle {

HistoryDialog::HistoryDialog(Household household, Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Trophies"), parent),
      m_household(std::move(household)),
      m_history(m_household.history()),
      m_preferences(preferences),

      m_person(new QComboBox(this)),
      m_kind(new QComboBox(this)),
      m_shelf(new TrophyShelf(this)),

      m_league(new LeagueTable(this)),
      m_results(new ResultsPage(this)),
      m_habits(new HabitsPage(preferences, this)),
      m_list(new GameList(this)),
      m_listView(new QListView(this)),
      m_progress(new QProgressBar(this)) {
    m_person->setObjectName("person");
    m_person->setAccessibleName(tr("Player"));
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Games that count"), tr("Games with no help"), tr("Games with help"),
                      tr("Practice games")});

    m_listView->setObjectName("games");
    m_listView->setAccessibleName(tr("Games"));
    m_listView->setUniformItemSizes(true);
    m_listView->setLayoutMode(QListView::Batched);
    m_listView->setModel(m_list);
    m_longCommands = {addCommand("exportHistory", tr("Export…"), [this] { exportAll(); }),
                      addCommand("eraseHistory", tr("Erase…"), [this] { erase(); })};
    m_stop = addCommand("stopWork", tr("Stop"), [this] {
        m_longWork.cancel();
        reload();
    });
    m_open = addCommand(
        "openGame", tr("Review this game"), [this] { openGame(); }, Button::Kind::Primary);
    buildPages();
    m_status = addText({}, 13, theme::Role::Pencil);
    m_status->setObjectName("historyStatus");

    connect(m_person, &QComboBox::activated, this, &HistoryDialog::showGames);
    connect(m_kind, &QComboBox::activated, this, &HistoryDialog::showGames);
    connect(m_listView, &QListView::doubleClicked, this, &HistoryDialog::openGame);
    m_progress->setObjectName("progress");
    column().addWidget(m_progress);
    m_open->setEnabled(false);
    reload();
    m_person->setFocus();
    openAt({1000, 660});
}

void HistoryDialog::reload() {
    showWork();
    m_reader.run(
        [home = m_household](const std::stop_token& stop) {
            return std::make_shared<Ledger>(home.ledger({}, stop));
        },
        [this](const std::shared_ptr<Ledger>& ledger) {
            m_worker.cancel();
            std::swap(m_ledger, *ledger);
            showPeople();
        });
}

void HistoryDialog::showWork() {
    const bool working = m_longWork.busy();
    m_progress->setVisible(working);
    m_stop->setVisible(working);
    for (Button* button : m_longCommands)
        button->setEnabled(!working);
    if (!working)
        m_progressTimer.stop();
}

void HistoryDialog::workOnAll(const QString& failure,
                              const std::function<void(const History::Progress&)>& work) {
    const auto percent = std::make_shared<std::atomic<int>>();
    m_longWork.run(
        [work, percent](const std::stop_token& stop) {
            return problemOf([&] {
                work([&](int done, int all) {
                    *percent = 100 * done / all;
                    return !stop.stop_requested();
                });
            });
        },
        [this, failure](const QString& problem) {
            if (!problem.isEmpty())
                Dialogs::complain(this, failure, problem);
            reload();
        });
    m_progress->setValue(0);
    m_progressTimer.disconnect(this);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this, percent] { m_progress->setValue(*percent); });
    m_progressTimer.start(100);
    showWork();
}

void HistoryDialog::buildPages() {
    auto* tabs = new ChoiceRow("historyPage", this);
    tabs->setChoices({tr("Trophies"),
                      //: All who play at this computer.
                      tr("Everyone"), tr("Results"),
                      //: Where a player likes to hide and to fire.
                      tr("Habits"), tr("Games")},
                     0);
    auto* pages = new QStackedWidget(this);
    for (QWidget* page :
         std::array<QWidget*, 5>{m_shelf, m_league, m_results, m_habits, m_listView})
        pages->addWidget(page);
    auto* filters = new QHBoxLayout;
    for (QComboBox* box : {m_person, m_kind})
        filters->addWidget(box, 1);
    column().addWidget(tabs);
    column().addLayout(filters);
    setTabOrder(tabs->findChildren<Button*>().back(), m_person);
    QWidget* before = m_person;
    for (QWidget* widget :
         std::array<QWidget*, 6>{m_kind, m_shelf, m_league, m_results->focusProxy(),
                                 m_habits->focusProxy(), m_listView})
        setTabOrder(std::exchange(before, widget), widget);
    column().addWidget(pages, 1);

    m_open->hide();
    m_kind->hide();
    connect(tabs, &ChoiceRow::chosen, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        m_open->setVisible(pages->currentWidget() == m_listView);
        const bool league = pages->currentWidget() == m_league;

        m_person->setVisible(!league);
        m_status->setVisible(!league);
        m_longCommands.back()->setVisible(!league);
        // The shelves always show all that counts.
        m_kind->setVisible(!league && pages->currentWidget() != m_shelf);
        if (m_kind->isHidden() && m_kind->currentIndex() != 0) {
            m_kind->setCurrentIndex(0);
            showGames();
        }
        showLeague();
    });
}

LeagueTable::Row HistoryDialog::rowOf(const Profile& player) const {
    const Setup& setup = m_preferences.choices().setup;
    const auto seated = std::ranges::find(setup.players, player.id, &Profile::id);
    const QString face = seated != setup.players.end() ? seated->face : player.face;
    return {setup.nameOf(player), isFace(face) ? face : peoplesFaces[0]};
}

void HistoryDialog::showLeague() {
    if (!m_league->isVisible())
        return;
    std::vector<Person> people;
    std::vector<LeagueTable::Row> rows;
    for (const Profile& player : m_ledger.roster.players) {
        if (countOf(people) < LeagueTable::mostPeople &&
            !gamesOf(m_ledger.entries, {.id = player.id}).empty()) {
            people.push_back({.id = player.id});
            rows.push_back(rowOf(player));
        }
    }
    m_league->showLeague(League(m_ledger.entries, people), rows);
}

void HistoryDialog::showPeople() {
    const Profile& present = m_preferences.choices().setup.players[0];
    const PlayerId chosen = m_people.empty() ? present.id : m_people[m_person->currentIndex()].id;
    m_people = {present};
    std::ranges::copy_if(m_ledger.roster.players, std::back_inserter(m_people),
                         [&](const Profile& player) { return player.id != present.id; });
    m_person->clear();
    for (const Profile& player : m_people) {
        m_person->addItem(rowOf(player).name);
        if (player.id == chosen)
            m_person->setCurrentIndex(m_person->count() - 1);
    }
    showLeague();
    showGames();
}

void HistoryDialog::showGames() {
    if (m_people.empty())
        return;
    const Profile& player = m_people[m_person->currentIndex()];
    m_games = gamesOf(m_ledger.entries, {.id = player.id});
    std::erase_if(m_games, [filter = m_kind->currentIndex()](const Played& game) {
        const GameKind kind = kindOf(*game.entry);
        return filter == 0 ? kind == GameKind::Practice : kind != static_cast<GameKind>(filter - 1);
    });
    m_shelf->showGames(rowOf(player).name, rowOf(player).face, m_games);
    m_results->showGames(m_games);
    m_habits->showGames(m_games);
    m_list->setGames(m_games);
    m_listView->setCurrentIndex(m_list->index(0));
    m_open->setEnabled(!m_games.empty());
    fillIn();
}

void HistoryDialog::showStatus() {
    QStringList status{m_games.empty() ? tr("No finished game of this kind yet.")
                                       : tr("%n game(s).", nullptr, countOf(m_games))};
    if (m_ledger.damaged > 0)
        status << tr("%n game(s) in the history cannot be read.", nullptr, m_ledger.damaged);
    if (m_worker.busy())
        status << tr("Working out the rest…");
    m_status->setText(status.join(' '));
}

void HistoryDialog::fillIn() {
    m_shelf->aim().showAim(recentAimIn(m_games));
    const auto charted =
        std::span(m_games).last(std::min(countOf(m_games), ResultsPage::chartedGames));
    const auto unrated = std::find_if(charted.rbegin(), charted.rend(),
                                      [](const Played& game) { return !game.entry->aimRated; });
    if (unrated != charted.rend() && !m_longWork.busy())
        rate(unrated->entry->id);
    showStatus();
}

void HistoryDialog::rate(const QString& id) {
    m_worker.run(
        [history = m_history, id](const std::stop_token& stop) {
            return Attempt<HistoryEntry>::of([&] { return history.index(id, true, stop); }).value;
        },
        [this, id](const std::optional<HistoryEntry>& rated) {
            HistoryEntry& entry = *std::ranges::find(m_ledger.entries, id, &HistoryEntry::id);
            for (int player = 0; rated && player < 2; ++player) {
                entry.sides[player].skill = rated->sides[player].skill;
                entry.sides[player].aim = rated->sides[player].aim;
            }
            entry.rated = entry.aimRated = true;
            m_ledger.damaged += rated ? 0 : 1;
            m_results->showSkill(m_games);
            m_listView->viewport()->update();
            fillIn();
        });
}

void HistoryDialog::openGame() {
    const QString id = m_list->at(std::max(m_listView->currentIndex().row(), 0)).entry->id;
    //: %1 is the name of a file or a folder.
    attempt(
        tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(m_history.pathOf(id))),
        [history = m_history, id] { history.open(id); },
        [this, id](bool readable) {
            if (readable) {
                accept();
                Q_EMIT reviewWanted(id);
            }
        });
}

void HistoryDialog::exportAll() {
    FileChooser(
        this, m_preferences,
        {tr("Export the history"), tr("A table, with the games in a folder beside it"), "csv"})
        .saveAs(tr("History"), [this](const QString& path) {
            //: %1 is the name of a file or a folder.
            workOnAll(tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
                      [history = m_history, path](const History::Progress& goOn) {
                          history.exportTo(path, goOn);
                      });
        });
}

void HistoryDialog::erase() {
    if (m_people.empty())
        return;
    const Profile player = m_people[m_person->currentIndex()];
    //: %1 is a player's name.
    Dialogs::confirm(
        this,
        tr("Erase the games and medals of the player “%1” forever? Everyone else keeps theirs.")
            .arg(rowOf(player).name),
        tr("Erase"), [this, player] {
            m_worker.cancel();
            workOnAll(tr("It could not be deleted."),
                      [home = m_household, id = player.id](const History::Progress& goOn) {
                          home.eraseGamesOf(id, goOn);
                      });
        });
}

} // namespace seabattle
