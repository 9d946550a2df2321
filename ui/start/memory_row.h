#pragma once

#include "record/player_id.h"
#include "storage/fleet_memory.h"
#include "tasks/latest_task.h"
#include "widgets/controls.h"

namespace seabattle {

/// Says what Admiral remembers of a player, and lets them have it forgotten.
class MemoryRow : public QWidget {
    Q_OBJECT

public:
    MemoryRow(FleetMemory memory, QWidget* parent);

    void showFor(const PlayerId& player);

private:
    void forget();

    FleetMemory m_memory;
    LatestTask m_reader{Lane::Disk};
    PlayerId m_player;
    QLabel* m_label;
    Button* m_forget;
};

} // namespace seabattle
