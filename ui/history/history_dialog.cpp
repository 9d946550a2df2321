#include "history/history_dialog.h"

#include "record/policy.h"
#include "text/names.h"
#include "widgets/choice_row.h"
#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"
#include "widgets/plain_table.h"
#include <QComboBox>
#include <QDir>
#include <QProgressBar>
#include <QStackedWidget>

namespace seabattle {

HistoryDialog::HistoryDialog(Household household, Preferences& preferences, PlayerId player,
                             QWidget* parent)
    : GameDialog(tr("My games"), parent),
      m_reader(std::move(household)),
      m_history(m_reader.household().history()),
      m_player(std::move(player)),
      m_preferences(preferences),
      m_person(new QComboBox(this)),
      m_kind(new QComboBox(this)),
      m_results(new ResultsPage(this)),
      m_habits(new HabitsPage(preferences, this)),
      m_list(new GameList(this)),
      m_listView(plainTable("games", *m_list, this)),
      m_progress(new QProgressBar(this)) {
    m_person->setObjectName("person");
    m_person->setAccessibleName(tr("Player"));
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Games that count"), tr("Games with no help"), tr("Games with help"),
                      tr("Practice games")});

    m_listView->setAccessibleName(tr("Games"));
    m_longCommands = {addCommand("exportHistory", tr("Export…"), [this] { exportAll(); }),
                      addCommand("eraseHistory", tr("Erase…"), [this] { erase(); })};
    m_longCommands.back()->setVisible(isAllowed(Freedom::Erasing));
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
    connect(m_listView, &QTableView::doubleClicked, this, &HistoryDialog::openGame);
    connect(&m_reader, &HistoryReader::reloaded, this, &HistoryDialog::showPeople);
    connect(&m_reader, &HistoryReader::rated, this, [this] {
        m_results->showSkill(m_games);
        m_listView->viewport()->update();
        fillIn();
    });
    m_progress->setObjectName("progress");
    column().addWidget(m_progress);
    m_open->setEnabled(false);
    reload();
    m_person->setFocus();
    openAt({1000, 660});
}

void HistoryDialog::reload() {
    showWork();
    m_reader.reload();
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
    tabs->setChoices({tr("Games"), tr("Results"),
                      //: Where a player likes to hide and to fire.
                      tr("Habits")},
                     0);
    auto* pages = new QStackedWidget(this);
    for (QWidget* page : std::array<QWidget*, 3>{m_listView, m_results, m_habits})
        pages->addWidget(page);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs);
    for (QComboBox* box : {m_person, m_kind})
        top->addWidget(box, 1);
    column().addLayout(top);
    column().addWidget(pages, 1);

    QWidget* before = tabs->findChildren<Button*>().back();
    for (QWidget* widget : std::array<QWidget*, 5>{m_person, m_kind, m_listView,
                                                   m_results->focusProxy(), m_habits->focusProxy()})
        setTabOrder(std::exchange(before, widget), widget);
    connect(tabs, &ChoiceRow::chosen, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        m_open->setVisible(pages->currentWidget() == m_listView);
    });
}

void HistoryDialog::showPeople() {
    const Setup& setup = m_preferences.choices().setup;
    m_people = setup.everyoneIn(m_reader.ledger().roster);
    m_person->clear();
    for (const Profile& player : m_people) {
        m_person->addItem(setup.nameOf(player));
        if (player.id == m_player)
            m_person->setCurrentIndex(m_person->count() - 1);
    }
    showGames();
}

void HistoryDialog::showGames() {
    if (m_people.empty())
        return;
    m_player = m_people[m_person->currentIndex()].id;
    m_games = gamesOf(m_reader.ledger().entries, {.id = m_player});
    std::erase_if(m_games, [filter = m_kind->currentIndex()](const Played& game) {
        const GameKind kind = kindOf(*game.entry);
        return filter == 0 ? kind == GameKind::Practice : kind != static_cast<GameKind>(filter - 1);
    });

    m_results->showGames(m_games);
    m_habits->showGames(m_games);
    m_list->setGames(m_games);
    fitColumns(*m_listView);
    m_listView->setCurrentIndex(m_list->index(0, 0));
    m_open->setEnabled(!m_games.empty());
    fillIn();
}

void HistoryDialog::showStatus() {
    QStringList status{m_games.empty() ? tr("No finished game of this kind yet.")
                                       : tr("%n game(s).", nullptr, countOf(m_games))};
    if (m_reader.ledger().damaged > 0)
        status << tr("%n game(s) in the history cannot be read.", nullptr,
                     m_reader.ledger().damaged);
    if (m_reader.rating())
        status << tr("Working out the rest…");
    m_status->setText(status.join(' '));
}

void HistoryDialog::fillIn() {
    if (!m_longWork.busy())
        m_reader.rateNextOf(m_games);
    showStatus();
}

void HistoryDialog::openGame() {
    const QString id = m_list->at(std::max(m_listView->currentIndex().row(), 0)).entry->id;
    //: %1 is the name of a file or a folder.
    Dialogs::attempt(
        *this, tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(m_history.pathOf(id))),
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
            .arg(m_preferences.choices().setup.nameOf(player)),
        tr("Erase"), [this, player] {
            m_reader.stopRating();
            workOnAll(tr("It could not be deleted."),
                      [home = m_reader.household(), id = player.id](const History::Progress& goOn) {
                          home.eraseGamesOf(id, goOn);
                      });
        });
}

} // namespace seabattle
