#include "battle/battle_marks.h"

namespace seabattle {

void BattleMarks::pointAt(int board, int piece) {
    const bool named = m_game.rules().report != Report::Outline && piece >= 0 &&
                       piece < countOf(m_game.rules().ships);
    m_pointed = {board, {}, named ? std::optional(piece) : std::nullopt};
}

std::vector<DeducedBoard> BattleMarks::deduced() const {
    std::vector<DeducedBoard> boards = m_game.deduced;
    for (DeducedBoard& board : boards) {
        if (!board.evidence.salvos.empty() && !m_preferences.choices().workOutSalvos)
            board = DeducedBoard::withoutSearch(board.evidence, {});
    }
    return boards;
}

BoardPicture BattleMarks::picture(int board, const DeducedBoard& marked) const {
    BoardPicture picture =
        pictureOf(m_game.view, board, marked, m_preferences.choices().markBorder);
    if (m_pointed.board == board && m_pointed.ship)
        lightShip(picture, marked, *m_pointed.ship);
    else if (m_pointed.board == board)
        picture.lit |= m_pointed.cells;
    picture.marks[Mark::Queued] = CellSet(m_game.sweeps[opponentOf(board)]);
    for (const auto& [cell, guess] : m_game.guesses[board]) {
        if (!m_game.over() && !picture.settles(cell))
            picture.marks[guess == Guess::Ship ? Mark::GuessShip : Mark::GuessWater].insert(cell);
    }
    return picture;
}

} // namespace seabattle
