#pragma once

#include "rules/level.h"
#include "rules/view.h"

#include <QObject>

#include <chrono>

namespace seabattle {

/// Runs the engine off the GUI thread, on a copy of a view. Only the latest request is answered.
class ComputerSeat : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Answers the view's pending decision, no sooner than `pause` from now.
    void ask(const PlayerView& view, Level level, std::uint64_t seed,
             std::chrono::milliseconds pause);
    void cancel() { ++m_request; }

Q_SIGNALS:
    void placed(const seabattle::Fleet& fleet);
    void moved(const seabattle::Move& move);

private:
    using Reply = std::variant<Fleet, Move>;
    void deliver(int request, const Reply& reply);

    int m_request = 0;
};

} // namespace seabattle
