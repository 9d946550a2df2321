#include "session/computer_seat.h"

#include "engine/computer.h"

using namespace std::chrono_literals;

namespace seabattle {
namespace {

template <typename Future>
bool ready(const Future& future) {
    return future.wait_for(0s) == std::future_status::ready;
}

} // namespace

ComputerSeat::ComputerSeat() {
    m_collector.setSingleShot(true);
    connect(&m_collector, &QTimer::timeout, this, &ComputerSeat::collect);
}

ComputerSeat::~ComputerSeat() {
    cancel();
}

void ComputerSeat::ask(Request request, std::chrono::milliseconds pause) {
    cancel();
    m_reply = std::async(
        std::launch::async, [asked = std::move(request), stop = m_stop.get_token()]() -> Reply {
            if (asked.view.pending->must != Must::Place)
                return decide(asked.view, asked.level, asked.seed, asked.past);
            Random random(asked.seed);
            return toFleet(placeFleet(asked.view.rules, asked.level, random, stop).layout);
        });
    m_collector.start(pause);
}

void ComputerSeat::cancel() {
    m_collector.stop();
    std::exchange(m_stop, {}).request_stop();
    m_stale.remove_if(ready<std::future<Reply>>);
    if (m_reply.valid())
        m_stale.push_back(std::move(m_reply));
}

void ComputerSeat::collect() {
    if (!ready(m_reply)) {
        m_collector.start(2ms);
        return;
    }
    const Reply reply = m_reply.get();
    if (const auto* fleet = std::get_if<Fleet>(&reply))
        Q_EMIT placed(*fleet);
    else
        Q_EMIT moved(std::get<Move>(reply));
}

} // namespace seabattle
