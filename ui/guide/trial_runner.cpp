#include "guide/trial_runner.h"

#include "engine/odds/effort.h"

namespace seabattle {

void TrialRunner::start(const std::array<Series, 2>& series, int trials, int batch,
                        const std::function<void(const Results&)>& report) {
    m_series = series;
    m_trials = trials;
    m_batch = batch;
    m_report = report;
    m_results = {};
    playBatch();
}

void TrialRunner::playBatch() {
    m_worker.run(
        [series = m_series, before = m_results,
         end = std::min(countOf(m_results[0]) + m_batch, m_trials)](const std::stop_token& stop) {
            Results results = before;
            inTwoHalves([&](int half) {
                while (countOf(results[half]) < end)
                    results[half].push_back(series[half](countOf(results[half]), stop));
            });
            return results;
        },
        [this](const Results& results) {
            m_results = results;
            if (countOf(results[0]) < m_trials)
                playBatch();
            m_report(results);
        });
}

} // namespace seabattle
