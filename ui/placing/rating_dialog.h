#pragma once

#include "placing/trial_runner.h"
#include "record/labels.h"
#include "widgets/game_dialog.h"

class QProgressBar;

namespace seabattle {

/// How long a layout lasts against Captain, beside a random one, and why.
class RatingDialog : public GameDialog {
    Q_OBJECT

public:
    RatingDialog(const Rules& rules, const Layout& layout, const Labels& labels, QWidget* parent);

private:
    void showResults(const TrialRunner::Results& results, bool all);

    Rules m_rules;
    QLabel* m_verdict;
    QLabel* m_figures;
    QProgressBar* m_progress;
    TrialRunner m_runner;
};

} // namespace seabattle
