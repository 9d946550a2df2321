#pragma once

#include "board/still_board.h"
#include "chart/voyage_map.h"
#include "ending/goal_list.h"
#include "puzzles/puzzle_screen.h"
#include "session/game_host.h"

namespace seabattle {

/// The map, and beside it the mission that is chosen.
class VoyagePage : public Page {
    Q_OBJECT

public:
    VoyagePage(GameHost& host, Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    /// The receiver shows the screen, and owns it.
    void opened(seabattle::PuzzleScreen* screen);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { reload(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    Logbook logbook() const;
    void reload();
    /// That of an island which is newly passed.
    void giveGift();
    void wear(const QString& face);
    void setSail();
    void openPuzzle(const Mission& mission, const Puzzle& puzzle);

    GameHost& m_host;
    Preferences& m_preferences;
    Progress m_progress;
    const Mission* m_chosen = missions().data();
    VoyageMap* m_map;
    Margin* m_margin;
    Caption* m_where;
    Caption* m_title;
    SpeechCard* m_card;
    StillBoard* m_sketch;
    GoalList* m_goals;
    Button* m_sail;
    LatestTask m_reader{Lane::Disk};
    LatestTask m_maker{Lane::Brief};
};

} // namespace seabattle
