#pragma once

#include "session/fleet_memory.h"
#include "widgets/controls.h"

namespace seabattle {

/// Says what Admiral remembers of a player, and lets them have it forgotten.
class MemoryRow : public QWidget {
    Q_OBJECT

public:
    MemoryRow(const FleetMemory& memory, QWidget* parent);

    void showFor(const QString& name);

private:
    void forget();

    const FleetMemory& m_memory;
    QString m_name;
    QLabel* m_label;
    Button* m_forget;
};

} // namespace seabattle
