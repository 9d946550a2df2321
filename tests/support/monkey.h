#pragma once

#include "support/window_driver.h"

#include <QTimer>

namespace seabattle::testing {

/// Works the real window at random. It gives file dialogs only paths in the driver's own folder.
class Monkey {
public:
    Monkey(WindowDriver& driver, std::uint64_t seed);

    /// One gesture, of one or a few events.
    void act();
    int events() const { return m_events; }

    /// The player who has deliberately lifted the curtain for the present decision, going by the
    /// monkey's own gestures and not by what the game believes.
    std::optional<int> admitted() const;
    /// A rule about input that the last gesture saw broken; usually empty.
    const QString& complaint() const { return m_complaint; }

private:
    /// The game in play and how many decisions it has had.
    std::pair<const GameSession*, std::size_t> moment() const;
    void noteLifting();
    void liftCurtain();
    void clickQuickly();
    void holdKeyDown();
    QWidget& top() const;
    QPoint pointIn(const QWidget& widget);
    template <typename Widget>
    Widget* anyVisible();
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// A click at whatever is seen there, which may be the curtain's button.
    void clickAt(QPoint point, Qt::MouseButton button);
    void clickButton();
    void clickBoard();
    void clickAnywhere();
    void drag();
    void wander();
    void pressKey();
    void type();
    void pressCommandKey();
    void resize();
    void changeSetting();
    void openDoor();
    void loadGame();
    void quit();
    void answerFileDialog();

    WindowDriver& m_driver;
    Random m_random;
    int m_events = 0;
    std::optional<int> m_admitted;
    std::pair<const GameSession*, std::size_t> m_admittedAt;
    QString m_complaint;
    QObject m_menuCloser;
};

} // namespace seabattle::testing
