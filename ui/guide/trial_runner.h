#pragma once

#include "engine/coach/rating.h"
#include "tasks/latest_task.h"

namespace seabattle {

/// Plays two series of trials side by side in the background, and reports as they grow.
class TrialRunner {
public:
    using Series = std::function<Trial(int number, const std::stop_token&)>;
    using Results = std::array<std::vector<Trial>, 2>;

    /// `report` is told the results so far.
    void start(const std::array<Series, 2>& series, int trials, int batch,
               const std::function<void(const Results&)>& report);

    void cancel() { m_worker.cancel(); }

private:
    void playBatch();

    std::array<Series, 2> m_series;
    int m_trials = 0;
    int m_batch = 1;
    std::function<void(const Results&)> m_report;
    Results m_results;
    LatestTask m_worker;
};

} // namespace seabattle
