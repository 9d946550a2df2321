#include "session/board_deducer.h"

namespace seabattle {

void BoardDeducer::follow(const PlayerView& view) {
    if (m_boards.empty())
        m_boards.assign(2, DeducedBoard(view.rules, {}));
    for (const int board : {0, 1}) {
        const Events seen = view.eventsOn(board);
        if (seen == m_seen[board])
            continue;
        const bool goesOn = std::ranges::mismatch(m_seen[board], seen).in1 == m_seen[board].end();
        m_seen[board] = seen;
        m_boards[board] = DeducedBoard::withoutSearch(
            Evidence(view.rules, seen), goesOn ? m_boards[board].wrecks : std::vector<Cells>());
        m_searches[board].cancel();
        if (m_boards[board].hasUnplacedWrecks())
            search(board);
    }
}

void BoardDeducer::search(int board) {
    m_searches[board].run([evidence = m_boards[board].evidence](
                              const std::stop_token&) { return DeducedBoard(evidence); },
                          [this, board](const DeducedBoard& found) {
                              if (std::exchange(m_boards[board], found).wrecks != found.wrecks)
                                  Q_EMIT wreckLocated();
                          });
}

} // namespace seabattle
