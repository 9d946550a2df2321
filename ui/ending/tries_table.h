#pragma once

#include "engine/coach/summary.h"
#include "record/game_record.h"
#include "tasks/latest_task.h"
#include "widgets/figures_table.h"

namespace seabattle {

/// Sets a game that was tried again beside the one that it was taken up from.
class TriesTable : public FiguresTable {
    Q_OBJECT

public:
    explicit TriesTable(QWidget* parent);

    /// It is hidden unless `finished` is a second try.
    void compare(const std::shared_ptr<const GameRecord>& finished, int player);
    void retranslate();

private:
    struct Try {
        static Try of(const GameRecord& record, int player, const std::stop_token& stop);

        bool won = false;
        Summary summary;
        std::optional<double> skill;
    };
    using Tries = std::array<Try, 2>;

    Tries m_tries;
    LatestTask m_worker;
};

} // namespace seabattle
