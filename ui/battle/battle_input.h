#pragma once

#include "battle/aiming.h"
#include "battle/weapon_aiming.h"
#include "board/board_widget.h"
#include "paper/answering.h"
#include "session/game_events.h"
#include "settings/choices.h"

namespace seabattle {

/// Turns what the person does on the boards into commands for the game, or says why it cannot.
class BattleInput : public QObject {
    Q_OBJECT

public:
    /// `game` is kept up to date by the caller.
    BattleInput(const Perspective& game, GameCommands& commands);

    /// To be called whenever the game or the choices have changed.
    void follow(const GameEvents& events, const Choices& choices);
    /// Says why an answer or a disclosure was refused.
    void explain(const ReplyRefused& refusal);

    /// The board on which the person may choose cells now.
    std::optional<int> activeBoard() const;
    /// Adds the half-made choice to a board's picture, and says how that board takes clicks.
    BoardWidget::Mode markChoices(BoardPicture& picture, int board) const;
    Aiming& aiming() { return m_aiming; }
    WeaponAiming& weapons() { return m_weapons; }
    Answering& answering() { return m_answering; }

    void choose(Cell cell);
    /// A cell that was typed, and so cannot be a slip of the mouse.
    void type(Cell cell);
    /// The Fire button, with the cell that the pointer or the cursor is on.
    void fire(std::optional<Cell> pointed);
    /// Pencils a cell as a ship, then as water, then rubs the mark out.
    void pencil(int board, Cell cell);
    void stay();
    void fleeAtRandom();

Q_SIGNALS:
    void warned(const QString& sentence);
    void choicesChanged();

private:
    const Perspective& m_game;
    GameCommands& m_commands;
    Aiming m_aiming;
    WeaponAiming m_weapons;
    Answering m_answering;
    LatestTask m_flight{Lane::Brief};
};

} // namespace seabattle
