#pragma once

#include "record/game_record.h"
#include <stop_token>

namespace seabattle {

/// How a finished errand went.
struct Judgement {
    Stars stars;
    int moves = 0;            ///< Of whoever hunted; in a duel, the person's.
    std::optional<int> lasts; ///< The shots that a hidden fleet takes to find, on average.
};

/// Whether it is over, with its first star. This takes no time.
bool passes(const Errand& errand, const PlayerView& view);

/// The view must be of a finished game. Throws Cancelled if asked to stop.
Judgement judge(const Errand& errand, const PlayerView& view, Level opponent,
                const std::stop_token& stop = {});

Stars judgePuzzle(const Goals& goals, int hints);

/// The attacks that a player has chosen so far.
int movesOf(int player, const Errand& errand, const PlayerView& view);

/// The turns with the given ones laid at the opponent's door, so that the coach does not blame the
/// person for them.
std::vector<Turn> turnsToJudge(const std::optional<Errand>& errand, std::vector<Turn> turns);

} // namespace seabattle
