#pragma once

#include "coach/bout_runner.h"
#include "dialogs/game_dialog.h"
#include "record/labels.h"

class QProgressBar;

namespace seabattle {

/// How long a layout lasts against Captain, beside a random one, and why.
class RatingDialog : public GameDialog {
    Q_OBJECT

public:
    RatingDialog(const Rules& rules, const Layout& layout, const Labels& labels, QWidget* parent);

private:
    void showResults(const BoutRunner::Results& results, bool all);

    Rules m_rules;
    QLabel* m_verdict;
    QLabel* m_figures;
    QProgressBar* m_progress;
    BoutRunner m_runner;
};

} // namespace seabattle
