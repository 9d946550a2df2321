#pragma once

#include <QTimer>
#include <functional>
#include <future>
#include <list>
#include <stop_token>

namespace seabattle {

/// Runs work off the GUI thread. Only the latest request is answered. The work touches nothing of
/// the caller's; a timer collects its result.
class Background {
public:
    Background();
    ~Background();

    /// Calls done(work(stopToken)) on this thread, no sooner than `pause` from now. Work that is
    /// cancelled may end by throwing.
    template <typename Work, typename Done>
    void run(Work work, Done done, std::chrono::milliseconds pause = {}) {
        cancel();
        m_reply = std::async(
            std::launch::async,
            [work = std::move(work), done = std::move(done), stop = m_stop.get_token()]() -> Reply {
                return [result = work(stop), done] { done(result); };
            });
        m_collector.start(pause);
    }
    void cancel();
    bool busy() const { return m_reply.valid(); }

private:
    using Reply = std::function<void()>;

    void collect();

    std::stop_source m_stop;
    std::future<Reply> m_reply;
    std::list<std::future<Reply>> m_stale; ///< Kept until they end, so that cancelling never waits.
    QTimer m_collector;
};

} // namespace seabattle
