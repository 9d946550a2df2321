#pragma once

#include "board/board_picture.h"
#include "session/perspective.h"
#include "settings/preferences.h"

namespace seabattle {

/// What the boards of a battle show of the game, and of what the player points at beside them.
class BattleMarks {
public:
    BattleMarks(const Perspective& game, const Preferences& preferences)
        : m_game(game), m_preferences(preferences) {}

    void light(int board, const CellSet& cells) { m_pointed = {board, cells}; }
    void pointAt(int board, int piece);
    void pointAtNothing() { m_pointed = {}; }

    /// By board: as much of what is deduced as the player wants to be shown.
    std::vector<DeducedBoard> deduced() const;
    BoardPicture picture(int board, const DeducedBoard& marked) const;

private:
    struct Pointed {
        int board = 0;
        CellSet cells;
        std::optional<int> ship;
    };

    const Perspective& m_game;
    const Preferences& m_preferences;
    Pointed m_pointed;
};

} // namespace seabattle
