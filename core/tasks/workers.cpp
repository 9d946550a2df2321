#include "tasks/workers.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <array>
#include <atomic>
#include <mutex>

namespace seabattle {

namespace {

/// More than there are cores, so that cancelled work that is winding down holds nothing up.
constexpr int threadsInLane = 12;

struct LaneState {
    QThreadPool* pool = nullptr;
    std::atomic<int> running = 0;
    int undelivered = 0;
};

std::array<LaneState, 3> laneStates;

/// The program ends only once every save is on the disk.
void finishAllWork() {
    for (LaneState& lane : laneStates)
        delete std::exchange(lane.pool, nullptr);
}

/// The pool orders a job after its making, but with locks that ThreadSanitizer cannot see.
void passVisibleLock() {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
}

class Job : public QRunnable {
public:
    Job(LaneState& lane, std::function<void()> work) : m_lane(lane), m_work(std::move(work)) {
        ++m_lane.running;
        m_promise.start();
    }

    QFuture<void> future() const { return m_promise.future(); }

    void run() override {
        passVisibleLock();
        std::exchange(m_work, {})();
        passVisibleLock();
        m_promise.finish();
        --m_lane.running;
    }

private:
    LaneState& m_lane;
    std::function<void()> m_work;
    QPromise<void> m_promise;
};

} // namespace

void startWork(Lane lane, QObject& receiver, std::function<Delivery()> work) {
    LaneState& state = laneStates[static_cast<int>(lane)];
    // Qt paints images on its global pool, so work there could hold up a frame.
    if (state.pool == nullptr) {
        state.pool = new QThreadPool;
        state.pool->setMaxThreadCount(lane == Lane::Disk ? 1 : threadsInLane);
        // Under Wine, a thread that ends may hang, and the next job then waits for it.
        state.pool->setExpiryTimeout(-1);
        qAddPostRoutine(finishAllWork);
    }
    const auto result = std::make_shared<Delivery>();
    auto* job = new Job(state, [result, work = std::move(work)] { *result = work(); });
    auto* watcher = new QFutureWatcher<void>(&receiver);
    ++state.undelivered;
    QObject::connect(watcher, &QObject::destroyed, [&state] { --state.undelivered; });
    QObject::connect(watcher, &QFutureWatcherBase::finished, &receiver, [watcher, result] {
        passVisibleLock();
        const Delivery delivery = std::exchange(*result, {});
        // The delivery may delete the receiver, which must not take the sender with it.
        watcher->setParent(nullptr);
        watcher->deleteLater();
        delivery();
    });
    watcher->setFuture(job->future());
    passVisibleLock();
    state.pool->start(job);
}

bool hasWork(Lane lane) {
    const LaneState& state = laneStates[static_cast<int>(lane)];
    return state.running > 0 || state.undelivered > 0;
}

} // namespace seabattle
