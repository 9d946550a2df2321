#pragma once

#include "board/board_widget.h"
#include "session/game_session.h"
#include "shell/main_window.h"
#include "support/samples.h"

#include <QTemporaryDir>

namespace seabattle::testing {

/// As QTest::keyClick, which would release the key in a window that the press has destroyed.
void strikeKey(QWindow* window, Qt::Key key, Qt::KeyboardModifiers modifiers);

/// Holds a key down as X11 reports it to a busy program: each repeat is a release and a press at
/// one instant, and neither is marked as a repeat. `window` is asked anew for each event.
void holdKey(const std::function<QWindow*()>& window, Qt::Key key, Qt::KeyboardModifiers modifiers,
             int repeats, const std::function<void()>& between);

/// The real window with settings and autosaves of its own, worked by mouse and key events that
/// go through the window system's path, as a player's do.
class WindowDriver {
public:
    /// With a `folder`, it goes on with what is there, and leaves it behind.
    explicit WindowDriver(QSize size = {1360, 780}, const QString& folder = {});
    ~WindowDriver();

    MainWindow& window() { return *m_window; }
    Preferences& preferences() { return *m_preferences; }
    GameHost& host() { return *m_host; }
    /// What the window is given.
    const Perspective& game() const { return *m_host->perspective(); }
    /// The truth behind it, which no widget can reach.
    GameSession& session() const { return *m_host->findChild<GameSession*>(); }
    /// The lone person's view, or the public one, whatever the curtain does.
    PlayerView view() const { return session().game().view(session().seats().you()); }
    std::optional<Decision> personsDecision() const;
    QString autosavePath() const;
    QString path(const QString& name) const { return m_folder + '/' + name; }

    /// As after a kill: a new window, with nothing said to the old one.
    void restart();
    void openFile(const QString& path);
    /// A sheet of paper counts as drawn.
    void open(const GameRecord& record);
    /// Opens a hot-seat game and lifts the curtain.
    void openForTwo(const GameRecord& record);

    /// The visible widget of this name, or null.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const {
        for (Widget* widget : m_window->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    BoardWidget& board(const QString& name = "board") const;
    /// Of a caption or a label.
    QString text(const QString& caption) const;
    /// The tool of this name behind the placing page's More, if it can be used. click() reaches it.
    QAction* rareTool(const QString& name) const;
    /// It opens the moves to read the log.
    QString tableText(const QString& table, int row, int column);
    /// What a ship's card in the margin of a Salvo game tells.
    QString shipCard(int row) const;
    QImage picture();
    /// The open dialog, or null.
    QWidget* dialog() const;

    QPoint pointOf(Cell cell, const QString& boardName = "board") const;
    QPoint pointInDock(int piece, int deck = 0) const;
    void moveTo(QPoint point);
    void press(QPoint point);
    void release(QPoint point);
    void drag(QPoint from, QPoint to);
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void click(const QString& widget);
    void clickRow(const QString& table, int row);
    /// Types over the text or the number in a box.
    void fill(const QString& widget, const QString& text);
    /// Gives a seat on the start screen a name.
    void name(int seat, const QString& name);
    /// Goes to Friends and takes this way to meet, with no name if one is asked for.
    void meet(const QString& way);
    /// Types a path into the open file dialog, and accepts it.
    void giveFile(const QString& path);
    void doubleClick(QPoint point);
    void wheel(QPoint point);
    void clickOn(int boardIndex, const QString& names);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    /// `between` runs after each repeat.
    void hold(
        Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int repeats = 12,
        const std::function<void()>& between = [] {});
    void type(const QString& text);
    /// Chooses an item of the View or Settings menu, or a theme.
    void choose(const QString& action);
    /// Chooses an item of those menus without waiting for what follows.
    void trigger(const QString& action);

    /// Waits until a person must decide, or the game is over.
    bool awaitPerson();

private:
    void shutDown();

    QTemporaryDir m_ownFolder;
    QString m_folder;
    QSize m_size;
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<GameHost> m_host;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace seabattle::testing
