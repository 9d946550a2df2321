#pragma once

#include "settings/preferences.h"
#include "tasks/latest_task.h"
#include "widgets/controls.h"

namespace seabattle {

/// About how many times each player fires in a game: the mean of a few games between two Mates.
int expectedTurns(const Rules& rules, const std::stop_token& stop);

/// Says how many turns the chosen game takes, and offers Salvo if that takes far fewer.
class TurnsAdvice : public QWidget {
    Q_OBJECT

public:
    TurnsAdvice(Preferences& preferences, QWidget* parent);

    void refresh();

Q_SIGNALS:
    void salvoChosen();

protected:
    void hideEvent(QHideEvent* /*event*/) override { m_counter.cancel(); }

private:
    void showTurns();

    Preferences& m_preferences;
    QLabel* m_words;
    Button* m_salvo;
    std::optional<Rules> m_counted;
    std::array<int, 2> m_turns{}; ///< Of those rules, and of Salvo.
    LatestTask m_counter;
};

} // namespace seabattle
