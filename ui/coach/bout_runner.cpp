#include "coach/bout_runner.h"

#include "coach/coach_text.h"
#include "engine/odds/effort.h"

namespace seabattle {

void BoutRunner::start(const std::array<Series, 2>& series, int bouts, int batch,
                       const std::function<void(const Results&, bool)>& report) {
    m_series = series;
    m_bouts = bouts;
    m_batch = batch;
    m_report = report;
    m_results = {};
    playBatch();
}

void BoutRunner::playBatch() {
    m_worker.run(
        [series = m_series, before = m_results,
         end = std::min(countOf(m_results[0]) + m_batch, m_bouts)](const std::stop_token& stop) {
            Results results = before;
            inTwoHalves([&](int half) {
                while (countOf(results[half]) < end)
                    results[half].push_back(series[half](countOf(results[half]), stop));
            });
            return results;
        },
        [this](const Results& results) {
            m_results = results;
            const bool all = countOf(results[0]) == m_bouts;
            if (!all)
                playBatch();
            m_report(results, all);
        });
}

QString BoutRunner::describe(const Mean& mean) {
    return CoachText::decimal(mean.value) + "\u00a0±\u00a0" +
           CoachText::decimal(mean.standardError);
}

} // namespace seabattle
