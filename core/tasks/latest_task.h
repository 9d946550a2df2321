#pragma once

#include "tasks/workers.h"

#include <QTimer>
#include <stop_token>

namespace seabattle {

/// Runs work off the GUI thread, and delivers only the result of the latest request.
/// Neither cancelling nor destroying it waits, so the work must own all that it touches.
class LatestTask {
public:
    explicit LatestTask(Lane lane = Lane::Long);
    ~LatestTask();

    /// Calls done(work(stopToken)) on this thread, no sooner than `pause` from now. Work that is
    /// cancelled may end by throwing.
    template <typename Work, typename Done>
    void run(Work work, Done done, std::chrono::milliseconds pause = {}) {
        start([work = std::move(work), done = std::move(done)](const std::stop_token& stop)
                  -> Delivery { return [result = work(stop), done] { done(result); }; },
              pause);
    }
    void cancel();
    bool busy() const { return m_busy; }

private:
    void start(std::function<Delivery(const std::stop_token&)> work,
               std::chrono::milliseconds pause);
    void deliverIfDue();

    Lane m_lane;
    bool m_busy = false;
    std::stop_source m_stop;
    Delivery m_delivery; ///< Work that has ended before its pause has.
    QTimer m_pause;
};

} // namespace seabattle
