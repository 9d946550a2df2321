#pragma once

#include "engine/deduction/deduced_board.h"
#include "rules/view.h"
#include "tasks/latest_task.h"

namespace seabattle {

/// Keeps what can be deduced of both boards. Whatever needs no search is there at once; the place
/// of a sunk ship that the rules do not tell, and what salvos prove, follow from a worker thread.
class BoardDeducer : public QObject {
    Q_OBJECT

public:
    void follow(const PlayerView& view);
    /// By board.
    const std::vector<DeducedBoard>& boards() const { return m_boards; }

Q_SIGNALS:
    /// A sunk ship's place is found, or a salvo's hits are worked out.
    void wreckLocated();

private:
    void search(int board);

    std::vector<DeducedBoard> m_boards;
    std::array<Events, 2> m_seen;
    std::array<LatestTask, 2> m_searches{LatestTask(Lane::Brief), LatestTask(Lane::Brief)};
};

} // namespace seabattle
