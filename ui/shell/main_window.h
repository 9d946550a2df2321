#pragma once

#include "shell/commands.h"
#include "sound/caller.h"
#include "sound/speaker.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace seabattle {

class GameScreen;
class HomeScreen;
class LinkBar;
class MainMenu;

/// Shows the home screen or the host's game, under the menus and any warning about saving.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameHost& host, Preferences& preferences);

    /// Asks whether to join with this link.
    void proposeInvitation(const QString& invitation);

    const Speaker& speaker() const { return m_speaker; }
    const Caller& caller() const { return m_caller; }

protected:
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fitZoom(); }

private:
    void connectHome();
    void takeUsualSize();
    void fitZoom();
    void showGame(bool inReview);
    void showHome();
    /// Takes away the screen of a game that was left, if there is one.
    void drop(GameScreen* screen);
    void follow(const GameEvents& events);
    /// From its first shot on, a game keeps its letters whatever the language.
    void keepLetters(bool newGame);
    void showWarnings();

    GameHost& m_host;
    Preferences& m_preferences;
    Commands m_commands;
    Speaker m_speaker;
    Caller m_caller;
    MainMenu* m_menu;
    LinkBar* m_linkBar;
    QLabel* m_warning;
    QStackedWidget* m_screens;
    HomeScreen* m_home;
    GameScreen* m_game = nullptr;
    bool m_mayCloseUnsent = false;
};

} // namespace seabattle
