#include "history/history_dialog.h"

#include "record/saved_game.h"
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

namespace {

constexpr int indexedAtOnce = 200;

std::optional<HistoryEntry> indexed(const History& history, const QString& id, bool rate,
                                    const std::stop_token& stop) {
    try {
        return history.index(id, rate, stop);
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

HistoryDialog::HistoryDialog(History history, Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Trophies"), parent),
      m_history(std::move(history)),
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
    m_kind->addItems(
        {tr("All games"), tr("Games with no help"), tr("Games with help"), tr("Practice games")});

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
    runTask(
        Lane::Disk, *this,
        [history = m_history] { return std::make_shared<History::Contents>(history.read()); },
        [this](const std::shared_ptr<History::Contents>& contents) {
            m_worker.cancel();

            std::swap(m_contents, *contents);
            m_damaged = 0;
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
    connect(tabs, &ChoiceRow::chosen, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        m_open->setVisible(pages->currentWidget() == m_listView);
        for (QComboBox* box : {m_person, m_kind})
            box->setVisible(pages->currentWidget() != m_league);
        showLeague();
    });
}

LeagueTable::Row HistoryDialog::rowOf(const Person& person) const {
    QString name = person.name;
    if (name.isEmpty())
        name = person.seat ? Names::ofUnnamed(*person.seat) : tr("You");
    else if (person.seat)
        name += " 2";
    return {name, m_preferences.choices().faceOf(person.name, person.seat.value_or(0))};
}

void HistoryDialog::showLeague() {
    if (!m_league->isVisible())
        return;
    const std::vector people(
        m_people.begin(), m_people.begin() + std::min(countOf(m_people), LeagueTable::mostPeople));
    m_leagueCounter.run(
        [history = m_history, people](const std::stop_token&) {
            return League(history.read().entries, people);
        },
        [this, people](const League& league) {
            std::vector<LeagueTable::Row> rows(people.size());
            std::ranges::transform(people, rows.begin(),
                                   [this](const Person& person) { return rowOf(person); });
            m_league->showLeague(league, rows);
        });
}

void HistoryDialog::showPeople() {
    const Person chosen = m_people.empty()
                              ? Person{m_preferences.choices().setup.names[0].simplified()}
                              : m_people[m_person->currentIndex()];
    m_people = peopleIn(m_contents.entries);
    m_person->clear();
    for (const Person& person : m_people) {
        m_person->addItem(rowOf(person).name);
        if (person.is(chosen))
            m_person->setCurrentIndex(m_person->count() - 1);
    }
    showLeague();
    showGames();
}

void HistoryDialog::showGames() {
    const Person person = m_people.empty() ? Person{m_preferences.choices().setup.names[0]}
                                           : m_people[m_person->currentIndex()];
    const int kind = m_kind->currentIndex();
    m_games = kind == 0 ? gamesOf(m_contents.entries, person)
                        : gamesOf(m_contents.entries, person, static_cast<GameKind>(kind - 1));
    m_shelf->showGames(rowOf(person).name, rowOf(person).face, m_games);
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
    if (m_damaged > 0)
        status << tr("%n game(s) in the history cannot be read.", nullptr, m_damaged);
    if (m_worker.busy())
        status << tr("Working out the rest…");
    m_status->setText(status.join(' '));
}

void HistoryDialog::fillIn() {
    const auto charted =
        std::span(m_games).last(std::min(countOf(m_games), ResultsPage::chartedGames));
    const auto unrated = std::find_if(charted.rbegin(), charted.rend(),
                                      [](const Played& game) { return !game.entry->rated; });
    if (!m_contents.unindexed.isEmpty())
        indexSome();
    else if (unrated != charted.rend())
        rate(unrated->entry->id);
    showStatus();
}

void HistoryDialog::indexSome() {
    const QStringList ids = m_contents.unindexed.mid(0, indexedAtOnce);
    m_worker.run(
        [history = m_history, ids](const std::stop_token& stop) {
            std::vector<HistoryEntry> entries;
            for (const QString& id : ids) {
                if (const auto entry =
                        stop.stop_requested() ? std::nullopt : indexed(history, id, false, stop))
                    entries.push_back(*entry);
            }
            return entries;
        },
        [this, tried = countOf(ids)](const std::vector<HistoryEntry>& entries) {
            m_damaged += tried - countOf(entries);
            m_contents.unindexed.remove(0, tried);
            m_contents.entries.insert(m_contents.entries.end(), entries.begin(), entries.end());
            std::ranges::sort(m_contents.entries, {}, &HistoryEntry::id);
            showPeople();
        });
}

void HistoryDialog::rate(const QString& id) {
    m_worker.run([history = m_history,
                  id](const std::stop_token& stop) { return indexed(history, id, true, stop); },
                 [this, id](const std::optional<HistoryEntry>& rated) {
                     HistoryEntry& entry =
                         *std::ranges::find(m_contents.entries, id, &HistoryEntry::id);
                     entry = rated.value_or(entry);
                     entry.rated = true;
                     m_damaged += rated ? 0 : 1;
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
        [path = m_history.pathOf(id)] { replay(SavedGame::load(path)); },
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
    Dialogs::confirm(this, tr("Erase every player’s finished games for good?"), tr("Erase"),
                     [this] {
                         m_worker.cancel();
                         workOnAll(tr("It could not be deleted."),
                                   [history = m_history](const History::Progress& goOn) {
                                       history.erase(goOn);
                                   });
                     });
}

} // namespace seabattle
