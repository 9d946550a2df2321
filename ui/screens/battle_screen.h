#pragma once

#include "battle/action_bar.h"
#include "battle/fire_control.h"
#include "battle/fleet_side.h"
#include "battle/side_panel.h"
#include "preferences.h"
#include "session/session.h"
#include "widgets/caption.h"

namespace seabattle {

/// Both boards in battle and after it. It draws only the view that it is given.
class BattleScreen : public Page {
    Q_OBJECT

public:
    BattleScreen(Session& session, Preferences& preferences, QWidget* parent);

    void showView(PlayerView view);

Q_SIGNALS:
    /// With no player, the peek is over.
    void peekWanted(std::optional<int> player);
    void redrawWanted();
    void rematchWanted();
    void newGameWanted();
    void rulesWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBoard(int board);
    void arrange();
    void showBoards();
    void showControls();
    void act(ActionBar::Action action);

    /// The decision that the person looking at this view can make on it.
    std::optional<Decision> decision() const;
    bool peeking() const;
    /// The board on which that decision chooses cells.
    std::optional<int> activeBoard() const;
    CellSet markedCells() const;
    CellSet openCells() const;
    int picksNeeded() const;

    void choose(Cell cell);
    void disclose(Cell cell);
    void togglePick(Cell cell);
    void fire();
    void sweep(Cells cells);
    void pencil(int board, Cell cell);

    Session& m_session;
    Preferences& m_preferences;
    PlayerView m_view;
    Labels m_labels;
    std::vector<Chart> m_charts; ///< By board.
    Cells m_picks;
    std::optional<int> m_focusedBoard;
    std::array<CellSet, 2> m_lit;
    Banner* m_banner;
    std::array<FleetSide, 2> m_sides;
    ActionBar* m_actions;
    FireControl* m_fireControl;
    SidePanel* m_panel;
};

} // namespace seabattle
