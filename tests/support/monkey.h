#pragma once

#include "support/desk.h"

#include <QTimer>

namespace seabattle::testing {

/// Works the real window at random. It gives file dialogs only paths in the desk's own folder.
class Monkey {
public:
    Monkey(Desk& desk, std::uint64_t seed);

    /// One gesture, of one or a few events.
    void act();
    int events() const { return m_events; }

private:
    QWidget& top() const;
    QPoint pointIn(const QWidget& widget);
    template <typename Widget>
    Widget* anyVisible();
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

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
    void loadGame();
    void quit();
    void answerFileDialog();

    Desk& m_desk;
    Random m_random;
    int m_events = 0;
    QTimer m_menuCloser;
};

} // namespace seabattle::testing
