#pragma once

#include "session/game_host.h"
#include "settings/preferences.h"

namespace seabattle {

/// What the menus and the home screen can ask for. It asks its questions in dialogs over the
/// window, and leaves no game that could not be saved without asking.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(GameHost& host, Preferences& preferences, QWidget& window);

    /// Calls `leave` once the game is safe on the disk, or the player has agreed to lose it.
    void leaveThen(const std::function<void()>& leave);

    /// Calls `leave` once every move has reached a relay, or the player has agreed not to wait.
    void onceSent(const std::function<void()>& leave, int tenthsLeft = 20);

    void play();
    void newGame();
    void rematch();
    void rematchAgainst(Level level);
    void playTodaysFleet();
    void practise(int turn);
    void open();
    /// A saved game or a file of rules that was dropped on the window.
    void openDropped(const QString& path);
    void save();
    void review();
    void resign();
    void callFoul();
    void stopWaiting();
    void quit();
    void chooseVariant();
    void showHistory();
    void showGamesOf(const PlayerId& player);
    void showChallenge();
    void printSheets();
    void learn();
    void showRules();
    void showKeys();
    void showAbout();

Q_SIGNALS:
    void reviewWanted();
    void homeWanted();
    void historyClosed();

private:
    RuleSet rulesInForce() const;

    GameHost& m_host;
    Preferences& m_preferences;
    QWidget& m_window;
    LatestTask m_coder{Lane::Brief};
    QTimer m_waitForSending;
};

} // namespace seabattle
