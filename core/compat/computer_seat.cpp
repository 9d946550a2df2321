#include "compat/computer_seat.h"

#include "engine/players/computer.h"

namespace seabattle {

void ComputerSeat::ask(Request request, std::chrono::milliseconds pause) {
    if (request.view.pending->must == Must::Place) {
        m_worker.run(
            [asked = std::move(request)](const std::stop_token& stop) {
                Random random(asked.seed);
                return toFleet(placeFleet(asked.view.rules, asked.level, random, stop).layout);
            },
            [this](const Fleet& fleet) { Q_EMIT placed(fleet); }, pause);
    } else {
        m_worker.run(
            [asked = std::move(request)](const std::stop_token&) {
                return decide(asked.view, asked.level, asked.seed, asked.past);
            },
            [this](const Move& move) { Q_EMIT moved(move); }, pause);
    }
}

} // namespace seabattle
