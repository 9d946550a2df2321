#pragma once

#include "engine/coach/review.h"

#include <QSlider>

#include <map>
#include <set>

namespace seabattle {

/// Steps through the turns of a game, and marks how good they were.
class TurnSlider : public QSlider {
    Q_OBJECT

public:
    /// Its last value is the end of the game, after `turns` turns.
    TurnSlider(int turns, QWidget* parent);

    void setGrades(std::map<int, Grade> grades);
    const std::map<int, Grade>& grades() const { return m_grades; }
    /// The player steps over these turns.
    void setSkipped(std::set<int> turns);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stopFrom(int turn, int step) const;

    std::map<int, Grade> m_grades;
    std::set<int> m_skipped;
};

} // namespace seabattle
