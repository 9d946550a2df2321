#pragma once

#include "history/game_list.h"
#include "history/habits_page.h"
#include "history/history_reader.h"
#include "history/results_page.h"
#include "storage/household.h"
#include "tasks/latest_task.h"
#include "widgets/game_dialog.h"

class QTableView;
class QProgressBar;

namespace seabattle {

/// The finished games of one person at a time. Their skill is worked out while it is open.
class HistoryDialog : public GameDialog {
    Q_OBJECT

public:
    HistoryDialog(Household household, Preferences& preferences, PlayerId player, QWidget* parent);

Q_SIGNALS:
    void reviewWanted(const QString& id);

private:
    void buildPages();
    void showPeople();
    void showGames();
    void showStatus();
    void fillIn();

    void openGame();
    void exportAll();
    void erase();
    void reload();
    /// Runs work on every game, with a progress bar and a way to stop it.
    void workOnAll(const QString& failure,
                   const std::function<void(const History::Progress&)>& work);
    void showWork();

    HistoryReader m_reader;
    History m_history;
    PlayerId m_player;
    Preferences& m_preferences;
    std::vector<Profile> m_people;
    std::vector<Played> m_games;
    QComboBox* m_person;
    QComboBox* m_kind;

    ResultsPage* m_results;
    HabitsPage* m_habits;
    GameList* m_list;
    QTableView* m_listView;
    QLabel* m_status = nullptr;
    Button* m_open = nullptr;
    QProgressBar* m_progress;
    Button* m_stop = nullptr;
    std::vector<Button*> m_longCommands;
    QTimer m_progressTimer;
    LatestTask m_longWork;
};

} // namespace seabattle
