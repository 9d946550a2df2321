#pragma once

#include "record/challenge.h"

namespace seabattle {

/// The games won in a run of rematches, with this one if it has an outcome.
std::array<int, 2> scoreAfter(const GameRecord& record, const std::optional<Outcome>& outcome);

/// The same players and rules, with the score carried over and the other player first.
GameRecord rematchOf(const GameRecord& record);
/// The same person and rules against another level, with no score and the person first.
GameRecord rematchOf(GameRecord record, Level level);

/// A finished game before one of its turns, with both fleets, as `viewer` goes over it.
PlayerView openViewBefore(const GameRecord& finished, int turn, std::optional<int> viewer);

/// The computer's fleet for a friend to try. Nothing unless the game was against the computer.
std::optional<Challenge> challengeFrom(const GameRecord& finished);

/// If this game is a challenge, the shots that the challenger took.
std::optional<int> challengersShotsIn(const GameRecord& record);

} // namespace seabattle
