#pragma once

#include "settings/preferences.h"
#include "storage/household.h"
#include "storage/statistics.h"
#include "tasks/latest_task.h"

namespace seabattle {

/// What the two players in the seats have won. It follows whoever takes a seat.
class SeatedPlayers : public QObject {
    Q_OBJECT

public:
    SeatedPlayers(Preferences& preferences, Household household);

    Preferences& preferences() const { return m_preferences; }
    const Household& household() const { return m_household; }
    const Trophies& trophies(int seat) const { return m_trophies[seat]; }
    void reload();

Q_SIGNALS:
    void changed();

private:
    Preferences& m_preferences;
    Household m_household;
    std::array<Trophies, 2> m_trophies;
    std::array<Profile, 2> m_playersRead;
    LatestTask m_reader{Lane::Disk};
};

} // namespace seabattle
