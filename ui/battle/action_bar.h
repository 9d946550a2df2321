#pragma once

#include "widgets/controls.h"

#include <map>

namespace seabattle {

/// The buttons under the boards that come and go with the state of the game.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    enum class Action { Peek, EndPeek, Flee, Stay, Redraw, StopSweep, Rematch, NewGame };

    explicit ActionBar(QWidget* parent);

    /// Shows these and no others. The first takes the focus that is given to the bar.
    void offer(const std::vector<Action>& actions);
    void setCentred(bool centred);

Q_SIGNALS:
    void triggered(seabattle::ActionBar::Action action);

private:
    static QString textOf(Action action);

    std::map<Action, Button*> m_buttons;
};

} // namespace seabattle
