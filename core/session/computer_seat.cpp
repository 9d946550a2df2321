#include "session/computer_seat.h"

#include "engine/computer.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace seabattle {

void ComputerSeat::ask(const PlayerView& view, Level level, std::uint64_t seed,
                       std::chrono::milliseconds pause) {
    const int request = ++m_request;
    const QDeadlineTimer earliest(pause);
    auto* watcher = new QFutureWatcher<Reply>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, request, earliest] {
        QTimer::singleShot(std::chrono::milliseconds(earliest.remainingTime()), this,
                           [this, request, reply = watcher->result()] { deliver(request, reply); });
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run([view, level, seed]() -> Reply {
        if (view.pending->must != Must::Place)
            return decide(view, level, seed);
        Random random(seed);
        return toFleet(placeFleet(view.rules, level, random).layout);
    }));
}

void ComputerSeat::deliver(int request, const Reply& reply) {
    if (request != m_request)
        return;
    if (const auto* fleet = std::get_if<Fleet>(&reply))
        Q_EMIT placed(*fleet);
    else
        Q_EMIT moved(std::get<Move>(reply));
}

} // namespace seabattle
