#pragma once

#include "rules/level.h"
#include "rules/view.h"

#include "tasks/latest_task.h"

#include <future>
#include <list>

namespace seabattle {

/// The released way to run the engine off the GUI thread. New code uses ComputerPlayer.
class ComputerSeat : public QObject {
    Q_OBJECT

public:
    struct Request {
        PlayerView view;
        Level level;
        std::uint64_t seed;
        std::vector<Fleet> past;
    };

    /// Answers the view's pending decision, no sooner than `pause` from now.
    void ask(Request request, std::chrono::milliseconds pause);
    void cancel() { m_worker.cancel(); }

Q_SIGNALS:
    void placed(const seabattle::Fleet& fleet);
    void moved(const seabattle::Move& move);

private:
    LatestTask m_worker;
};

} // namespace seabattle
