#include "session/board_deducer.h"
#include "engine/deduction/salvo_marks.h"

namespace seabattle {

namespace {

/// What a search has proved of earlier salvos still holds, even if the next search runs out.
void keepProofs(DeducedBoard& now, const DeducedBoard& before) {
    now.hits |= before.hits - now.misses;
    now.misses |= before.misses - now.hits;
}

} // namespace

void BoardDeducer::follow(const PlayerView& view) {
    if (m_boards.empty())
        m_boards.assign(2, DeducedBoard(view.rules, {}));
    for (const int board : {0, 1}) {
        const Events seen = view.eventsOn(board);
        if (seen == m_seen[board])
            continue;
        const bool goesOn = std::ranges::mismatch(m_seen[board], seen).in1 == m_seen[board].end();
        m_seen[board] = seen;
        DeducedBoard now = DeducedBoard::withoutSearch(
            Evidence(view.rules, seen), goesOn ? m_boards[board].wrecks : std::vector<Cells>());
        if (goesOn)
            keepProofs(now, m_boards[board]);
        m_boards[board] = std::move(now);
        m_searches[board].cancel();
        if (m_boards[board].hasUnplacedWrecks() || !m_boards[board].evidence.salvos.empty())
            search(board);
    }
}

void BoardDeducer::search(int board) {
    m_searches[board].run(
        [evidence = m_boards[board].evidence](const std::stop_token& stop) {
            return evidence.salvos.empty() ? DeducedBoard(evidence) : workOutSalvos(evidence, stop);
        },
        [this, board](DeducedBoard found) {
            keepProofs(found, m_boards[board]);
            const bool news = found.wrecks != m_boards[board].wrecks || !found.places.empty();
            m_boards[board] = std::move(found);
            if (news)
                Q_EMIT wreckLocated();
        });
}

} // namespace seabattle
