#pragma once

#include "preferences.h"
#include "session/autosaves.h"
#include "session/fleet_memory.h"

#include "session/history.h"
#include "sound/speaker.h"
#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace seabattle {

class GameScreen;
class Session;
class StartScreen;

/// The menus, the files, and either the start screen or one game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Games, rule sets and layouts are kept in `dataFolder`.
    MainWindow(Preferences& preferences, const QString& dataFolder);

    /// A file that cannot be opened gets a message, and the current game goes on.
    void openFile(const QString& path);
    /// Null on the start screen.
    Session* session() const;
    const Speaker& speaker() const { return m_speaker; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildMenus();
    QAction* addCommand(QMenu* menu, const char* name, const char* text,
                        const QList<QKeySequence>& keys, void (MainWindow::*command)());
    void refresh();

    bool load(const QString& path, const QString& autosavePath, const QString& historyId = {});
    void begin(GameRecord record, const QString& autosavePath, const QString& historyId = {});
    void beginAnother(const GameRecord& record);
    void leaveGame();
    /// Goes ahead at once, unless that would lose a game that could not be saved.
    void askBeforeLeaving(const std::function<void()>& leave);

    void play();
    void showStart();
    void rematch();
    void open();
    void save();
    void review();
    void showHistory();
    void showChallenge();
    void learn();
    void printSheets();
    RuleSet rulesInForce() const;
    void resign();
    void quit();
    void showRules();
    void showKeys();
    void showAbout();

    Preferences& m_preferences;
    QString m_dataFolder;
    Autosaves m_autosaves;
    FleetMemory m_memory;
    History m_history;
    Speaker m_speaker;
    std::unique_ptr<QLockFile> m_claim; ///< On the running game's autosave.
    QStackedWidget* m_screens;
    StartScreen* m_start;
    GameScreen* m_game = nullptr;
    QLabel* m_autosaveWarning;
    std::vector<std::pair<QAction*, const char*>> m_texts; ///< Untranslated.
    std::vector<QAction*> m_gameCommands;
    QAction* m_resign = nullptr;
    QAction* m_review = nullptr;
};

} // namespace seabattle
