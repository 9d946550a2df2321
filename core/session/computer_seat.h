#pragma once

#include "rules/level.h"
#include "rules/view.h"

#include "session/background.h"

namespace seabattle {

/// Runs the engine off the GUI thread, on a copy of a view. Only the latest request is answered.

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
    Background m_worker;
};

} // namespace seabattle
