#pragma once

#include "rules/level.h"
#include "rules/view.h"

#include <QTimer>

#include <future>
#include <list>
#include <stop_token>

namespace seabattle {

/// Runs the engine off the GUI thread, on a copy of a view. Only the latest request is answered.
/// The worker touches nothing of Qt's; a timer collects its reply.
class ComputerSeat : public QObject {
    Q_OBJECT

public:
    struct Request {
        PlayerView view;
        Level level;
        std::uint64_t seed;
        std::vector<Fleet> past;
    };

    ComputerSeat();
    ~ComputerSeat() override;

    /// Answers the view's pending decision, no sooner than `pause` from now.
    void ask(Request request, std::chrono::milliseconds pause);
    void cancel();

Q_SIGNALS:
    void placed(const seabattle::Fleet& fleet);
    void moved(const seabattle::Move& move);

private:
    using Reply = std::variant<Fleet, Move>;
    void collect();

    std::stop_source m_stop;
    std::future<Reply> m_reply;
    std::list<std::future<Reply>> m_stale; ///< Kept until they end, so that cancelling never waits.
    QTimer m_collector;
};

} // namespace seabattle
