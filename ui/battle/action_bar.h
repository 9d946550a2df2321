#pragma once

#include "session/perspective.h"
#include "widgets/controls.h"

#include <map>

namespace seabattle {

/// The buttons under the boards that come and go with the state of the game.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    ActionBar(bool againstComputer, QWidget* parent);

    /// Shows these and no others. The first takes the focus that is given to the bar.
    void offer(const std::vector<Action>& actions);
    /// Whose sheets the two inspections are for; empty where there is only one.
    void setSheetOwners(const QStringList& names) { m_sheetOwners = names; }
    /// After it is given its width. The print shrinks until the buttons fit.
    void setCentred(bool centred);

Q_SIGNALS:
    void triggered(seabattle::Action action);

private:
    QString textOf(Action action) const;
    void fitButtons();

    bool m_computerForgives;
    bool m_gameIsOver = false;
    std::map<Action, Button*> m_buttons;
    QStringList m_sheetOwners;
};

} // namespace seabattle
