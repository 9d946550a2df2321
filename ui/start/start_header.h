#pragma once

#include "settings/preferences.h"
#include "start/player_chip.h"
#include "storage/household.h"
#include "storage/statistics.h"
#include "tasks/latest_task.h"
#include "widgets/caption.h"
#include "widgets/controls.h"

namespace seabattle {

/// The top of the start screen: the title, who is playing, the language, and the ways to learn and
/// to look back.
class StartHeader : public QWidget {
    Q_OBJECT

public:
    StartHeader(Preferences& preferences, Household household, QWidget* parent);

    void retranslate();
    /// Reads the players, with their wins and medals, again.
    void reloadTrophies();
    /// The first player's.
    const Trophies& trophies() const { return m_trophies[0]; }

Q_SIGNALS:
    void learnWanted();
    void historyWanted();
    void challengeWanted();
    void trophiesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPlayers();
    void chooseLanguage();

    Preferences& m_preferences;
    Household m_household;
    std::array<Trophies, 2> m_trophies;
    std::array<Profile, 2> m_playersRead;
    LatestTask m_reader{Lane::Disk};
    Caption* m_title;
    std::array<PlayerChip*, 2> m_players{};
    Button* m_language;
    Button* m_learn;
    Button* m_shelf;
    Button* m_challenge;
};

} // namespace seabattle
