#pragma once

#include "history/game_list.h"
#include "history/habits_page.h"
#include "history/league_table.h"
#include "history/results_page.h"
#include "history/trophy_shelf.h"
#include "storage/household.h"
#include "tasks/latest_task.h"
#include "widgets/game_dialog.h"

class QListView;
class QProgressBar;

namespace seabattle {

/// The finished games of one person at a time. Their skill is worked out while it is open.
class HistoryDialog : public GameDialog {
    Q_OBJECT

public:
    HistoryDialog(Household household, Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    void reviewWanted(const QString& id);

private:
    void buildPages();
    void showPeople();
    void showLeague();
    LeagueTable::Row rowOf(const Profile& player) const;
    void showGames();
    void showStatus();
    void fillIn();

    void rate(const QString& id);
    void openGame();
    void exportAll();
    void erase();
    void reload();
    /// Runs work on every game, with a progress bar and a way to stop it.
    void workOnAll(const QString& failure,
                   const std::function<void(const History::Progress&)>& work);
    void showWork();

    Household m_household;
    History m_history;
    Preferences& m_preferences;
    Ledger m_ledger;
    std::vector<Profile> m_people;
    std::vector<Played> m_games;
    QComboBox* m_person;
    QComboBox* m_kind;
    TrophyShelf* m_shelf;

    LeagueTable* m_league;
    ResultsPage* m_results;
    HabitsPage* m_habits;
    GameList* m_list;
    QListView* m_listView;
    QLabel* m_status = nullptr;
    Button* m_open = nullptr;
    LatestTask m_worker;
    LatestTask m_reader{Lane::Disk};
    QProgressBar* m_progress;
    Button* m_stop = nullptr;
    std::vector<Button*> m_longCommands;
    QTimer m_progressTimer;
    LatestTask m_longWork;
};

} // namespace seabattle
