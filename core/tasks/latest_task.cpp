#include "tasks/latest_task.h"

namespace seabattle {

LatestTask::LatestTask(Lane lane) : m_lane(lane) {
    m_pause.setSingleShot(true);
    QObject::connect(&m_pause, &QTimer::timeout, [this] { deliverIfDue(); });
}

LatestTask::~LatestTask() {
    cancel();
}

void LatestTask::start(std::function<Delivery(const std::stop_token&)> work,
                       std::chrono::milliseconds pause) {
    cancel();
    m_busy = true;
    if (pause.count() > 0)
        m_pause.start(pause);
    startWork(
        m_lane, m_pause, [this, work = std::move(work), stop = m_stop.get_token()]() -> Delivery {
            Delivery delivery;
            try {
                if (!stop.stop_requested())
                    delivery = work(stop);
            } catch (...) {
                delivery = [error = std::current_exception()] { std::rethrow_exception(error); };
            }
            return [this, stop, delivery] {
                if (stop.stop_requested())
                    return;
                m_delivery = delivery;
                deliverIfDue();
            };
        });
}

void LatestTask::cancel() {
    std::exchange(m_stop, {}).request_stop();
    m_pause.stop();
    m_delivery = {};
    m_busy = false;
}

void LatestTask::deliverIfDue() {
    if (!m_delivery || m_pause.isActive())
        return;
    m_busy = false;
    std::exchange(m_delivery, {})();
}

} // namespace seabattle
