#pragma once

#include "board/still_board.h"
#include "settings/preferences.h"
#include "storage/statistics.h"

class QComboBox;

namespace seabattle {

/// Heat maps of where a person places their ships, and where they fire first.
class HabitsPage : public QWidget {
    Q_OBJECT

public:
    HabitsPage(const Preferences& preferences, QWidget* parent);

    /// They must stay valid until the next call.
    void showGames(const std::vector<Played>& games);

private:
    void showSize();

    const Preferences& m_preferences;
    std::vector<Played> m_games;
    QComboBox* m_sizes;
    StillBoard* m_ships;
    StillBoard* m_shots;
};

} // namespace seabattle
