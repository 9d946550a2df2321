#include "battle/action_bar.h"

#include "rules/cell.h"

#include <QHBoxLayout>

namespace seabattle {

ActionBar::ActionBar(bool againstComputer, QWidget* parent)
    : QWidget(parent), m_computerForgives(againstComputer) {
    using enum Button::Kind;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](Action action, const char* name, Button::Kind kind,
                         const QKeySequence& key = {}) {
        auto* button = m_buttons[action] = new Button(name, this, kind);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        giveKey(*button, key);
        row->addWidget(button);
        connect(button, &Button::clicked, this, [this, action] { Q_EMIT triggered(action); });
    };
    add(Action::Peek, "peek", Plain, Qt::Key_F8);
    add(Action::EndPeek, "endPeek", Primary, Qt::Key_F8);
    giveKey(*m_buttons[Action::EndPeek], Qt::Key_Escape);
    add(Action::AskAgain, "askAgain", Primary);
    add(Action::StopWaiting, "stopWaiting", Plain);
    add(Action::Flee, "flee", Primary);
    add(Action::Stay, "stay", Plain);
    add(Action::Redraw, "redraw", Plain);
    add(Action::StopSweep, "stopSweep", Plain, Qt::Key_Escape);
    add(Action::Review, "review", Plain);
    add(Action::NewGame, "newGame", Plain);
    add(Action::Challenge, "challenge", Plain);
    add(Action::Inspect, "inspect", Plain);
    add(Action::InspectOther, "inspectOther", Plain);
    add(Action::Forgive, "forgive", Plain);
    add(Action::TakeBack, "takeBack", Plain, Qt::Key_Backspace);
}

QString ActionBar::textOf(Action action) const {
    switch (action) {
    case Action::Peek: return tr("Peek at my fleet");
    case Action::EndPeek: return tr("Hide my fleet");
    case Action::StopWaiting: return tr("Stop waiting");
    case Action::Forgive:
        return m_computerForgives ? tr("Ask to be forgiven") : tr("Forgive the mistake");
    case Action::Flee: return tr("Flee at random");
    case Action::AskAgain:
        return tr("Try again");
        //: A button: the ship does not flee.
    case Action::Stay: return tr("Stay");
    case Action::Redraw: return tr("Choose where to flee");
    case Action::StopSweep:
        return tr("Stop the row of shots");

        //: Going through a game move by move.
    case Action::Review: return tr("Review");
    case Action::Challenge:
        return tr("Challenge a friend");
        //: A button that undoes an answer.
    case Action::TakeBack: return tr("Take back");
    case Action::Inspect:
    case Action::InspectOther:
        return m_sheetOwners.isEmpty() ? tr("Check the sheet")
                                       : /*: %1 is a player's name. */ tr("Check: %1")
                                             .arg(fontMetrics().elidedText(
                                                 m_sheetOwners[action == Action::Inspect ? 0 : 1],
                                                 Qt::ElideMiddle, 80));
    case Action::Rematch: // It is in the margin.
    case Action::NewGame: break;
    }
    if (m_gameIsOver)
        return tr("New game");
    //: Leads to the first page. An unfinished game is kept.
    return tr("Home");
}

void ActionBar::offer(const std::vector<Action>& actions) {
    m_gameIsOver = contains(actions, Action::Review);
    for (const auto& [action, button] : m_buttons) {
        button->setPlainText(textOf(action));
        if (button->isHidden())
            button->ignoreKeysBriefly();
        button->setVisible(contains(actions, action));
    }
    const auto first =
        std::ranges::find_if(actions, [this](Action action) { return m_buttons.contains(action); });
    setFocusProxy(first == actions.end() ? nullptr : m_buttons[*first]);
}

void ActionBar::fitButtons() {
    for (int pixels = 15; pixels >= 10; --pixels) {
        int needed = -layout()->spacing();
        for (const auto& [action, button] : m_buttons) {
            theme::sizeText(*button, pixels);
            needed += button->isHidden() ? 0 : button->sizeHint().width() + layout()->spacing();
        }
        if (needed <= width())
            break;
    }
}

void ActionBar::setCentred(bool centred) {
    fitButtons();
    layout()->setAlignment(centred ? Qt::AlignHCenter : Qt::AlignLeft);
    layout()->invalidate();
}

} // namespace seabattle
