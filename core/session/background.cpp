#include "session/background.h"

namespace seabattle {

using namespace std::chrono_literals;

namespace {

template <typename Future>
bool ready(const Future& future) {
    return future.wait_for(0s) == std::future_status::ready;
}

} // namespace

Background::Background() {
    m_collector.setSingleShot(true);
    QObject::connect(&m_collector, &QTimer::timeout, [this] { collect(); });
}

Background::~Background() {
    cancel();
}

void Background::cancel() {
    m_collector.stop();
    std::exchange(m_stop, {}).request_stop();
    m_stale.remove_if(ready<std::future<Reply>>);
    if (m_reply.valid())
        m_stale.push_back(std::move(m_reply));
}

void Background::collect() {
    if (ready(m_reply))
        m_reply.get()();
    else
        m_collector.start(2ms);
}

} // namespace seabattle
