#pragma once

#include "battle/action_bar.h"
#include "battle/aiming.h"
#include "battle/boards_page.h"
#include "battle/fire_control.h"
#include "battle/side_panel.h"
#include "paper/answering.h"
#include "preferences.h"

namespace seabattle {

/// Both boards in battle and after it. It draws only the view that it is given.
class BattleScreen : public BoardsPage {
    Q_OBJECT

public:
    BattleScreen(Session& session, Preferences& preferences, QWidget* parent);

    void showView(PlayerView view);

Q_SIGNALS:
    /// With no player, the peek is over.
    void peekWanted(std::optional<int> player);
    void redrawWanted();
    void inspectionWanted(int player);
    void reviewWanted();
    void challengeWanted();
    void rematchWanted();
    void newGameWanted();
    void rulesWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBoard(int board);
    void connectPanel();
    void arrange();
    void showStory();
    QString news(const Narrator& narrator) const;
    bool coached() const { return !m_session.hotSeat() && m_session.underWay(); }
    void showBoards();
    BoardWidget::Mode markChoices(BoardPicture& picture, int board) const;
    std::vector<ActionBar::Action> offeredActions() const;
    void showControls();
    void act(ActionBar::Action action);

    /// The decision that the person looking at this view can make on it.
    std::optional<Decision> decision() const;
    bool must(Must kind) const { return decision() && decision()->must == kind; }
    bool peeking() const;
    /// The board on which that decision chooses cells.
    std::optional<int> activeBoard() const;

    void choose(Cell cell);
    void fire();
    void pencil(int board, Cell cell);
    void takeBack();
    void pointToAnswers();

    Session& m_session;
    Preferences& m_preferences;
    PlayerView m_view;
    Labels m_labels;
    std::vector<Chart> m_charts; ///< By board.
    Aiming m_aiming;
    Answering m_answering;
    std::array<CellSet, 2> m_lit;
    ActionBar* m_actions;
    FireControl* m_fireControl;
    SidePanel* m_panel;
    QWidget* m_focused = nullptr; ///< Where the game last sent the keyboard.
};

} // namespace seabattle
