#include "history/history_dialog.h"

#include "record/saved_game.h"
#include "text/names.h"
#include "widgets/choice_row.h"
#include "widgets/dialogs.h"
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

HistoryDialog::HistoryDialog(History history, const Preferences& preferences, QWidget* parent)
    : GameDialog(tr("History"), parent),
      m_history(std::move(history)),

      m_person(new QComboBox(this)),
      m_kind(new QComboBox(this)),
      m_results(new ResultsPage(this)),
      m_habits(new HabitsPage(preferences, this)),
      m_list(new GameList(this)),
      m_listView(new QListView(this)),
      m_progress(new QProgressBar(this)) {
    m_person->setObjectName("person");
    m_person->setAccessibleName(tr("Player"));
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Unaided games"), tr("Assisted games"), tr("Practice games")});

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
            if (m_contents.entries.empty() && !contents->entries.empty())
                m_kind->setCurrentIndex(static_cast<int>(kindOf(contents->entries.back())));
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
    tabs->setChoices({tr("Results"), tr("Habits"), tr("Games")}, 0);
    auto* pages = new QStackedWidget(this);
    for (QWidget* page : std::array<QWidget*, 3>{m_results, m_habits, m_listView})
        pages->addWidget(page);
    auto* top = new QHBoxLayout;
    for (QComboBox* box : {m_person, m_kind}) {
        box->setMinimumHeight(34);
        top->addWidget(box, 2);
    }
    top->addWidget(tabs, 3);
    column().addLayout(top);
    column().addWidget(pages, 1);
    m_open->hide();
    connect(tabs, &ChoiceRow::chosen, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        m_open->setVisible(pages->currentWidget() == m_listView);
    });
}

void HistoryDialog::showPeople() {
    const Person chosen = m_people.empty() ? Person{{}, -1} : m_people[m_person->currentIndex()];
    m_people = peopleIn(m_contents.entries);
    m_person->clear();
    for (const Person& person : m_people) {
        if (person.seat)
            m_person->addItem(Names::ofUnnamed(*person.seat));
        else
            m_person->addItem(person.name.isEmpty() ? tr("You, with no name") : person.name);
        if (person.is(chosen))
            m_person->setCurrentIndex(m_person->count() - 1);
    }
    showGames();
}

void HistoryDialog::showGames() {
    m_games.clear();
    if (!m_people.empty())
        m_games = gamesOf(m_contents.entries, m_people[m_person->currentIndex()],
                          static_cast<GameKind>(m_kind->currentIndex()));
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
    Dialogs::chooseFile(
        this,
        {tr("Export the history"), tr("A table, with the games in a folder beside it"), "csv"},
        tr("History"), [this](const QString& path) {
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
