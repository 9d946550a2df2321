#pragma once

#include <QObject>
#include <functional>

namespace seabattle {

/// Which threads take a piece of work.
enum class Lane {
    Disk,  ///< One thread, which works in the order given, so that a read sees earlier writes.
    Brief, ///< Work that the player is waiting for. It never queues behind long work.
    Long,  ///< Thinking, reviewing and exporting.
};

/// What finished work wants done back on the thread that asked for it.
using Delivery = std::function<void()>;

/// Runs `work` on a worker thread, and then its delivery on this one. If `receiver` is deleted
/// first, the work still runs, nothing is delivered, and nobody waits. The work must not throw.
void startWork(Lane lane, QObject& receiver, std::function<Delivery()> work);

/// Whether any work of this lane is still running or waits to be delivered.
bool hasWork(Lane lane);

/// Calls done(work()), with the work on a worker thread. The work must own all that it touches.
template <typename Work, typename Done>
void runTask(Lane lane, QObject& receiver, Work work, Done done) {
    startWork(lane, receiver, [work = std::move(work), done = std::move(done)]() -> Delivery {
        return [result = work(), done] { done(result); };
    });
}

} // namespace seabattle
