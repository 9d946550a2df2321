#pragma once

#include "ending/goal_list.h"
#include "session/perspective.h"
#include "tasks/latest_task.h"
#include "voyage/judging.h"
#include "widgets/controls.h"

namespace seabattle {

/// Beside a mission or the hunt of a day: its stars, how it is going, and at last the way on.
class ErrandPanel : public QWidget {
    Q_OBJECT

public:
    explicit ErrandPanel(QWidget* parent);

    void showGame(const Perspective& game);
    /// In a low window, the mission's sentences give way.
    void setLow(bool low);
    /// For the foot of the margin.
    QWidget& buttons() const { return *m_buttons; }

Q_SIGNALS:
    void judged(const QString& words);
    void againWanted();
    void leaveWanted();

private:
    void showState();
    QString progress() const;

    Perspective m_game;
    bool m_low = false;
    std::optional<Judgement> m_judgement;
    LatestTask m_judge{Lane::Brief};
    QLabel* m_brief;
    GoalList* m_goals;
    QLabel* m_progress;
    QWidget* m_buttons;
    Button* m_main;
    Button* m_other;
};

} // namespace seabattle
