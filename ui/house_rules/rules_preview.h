#pragma once

#include "board/still_board.h"
#include "settings/preferences.h"
#include "tasks/latest_task.h"
#include <QLabel>

namespace seabattle {

/// A rule set as a picture of its board with a fleet on it, over its rules in plain sentences.
class RulesPreview : public QWidget {
    Q_OBJECT

public:
    RulesPreview(const Preferences& preferences, QWidget* parent);

    /// Rules that cannot be played get an empty board.
    void showRules(const Rules& rules, bool playable = true);
    void showProblem(const QString& text);

private:
    const Preferences& m_preferences;
    StillBoard* m_board;
    QLabel* m_sentences;
    LatestTask m_placer;
};

} // namespace seabattle
