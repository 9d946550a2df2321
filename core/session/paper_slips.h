#pragma once

#include "engine/deduction/paper_answers.h"
#include "session/seating.h"

namespace seabattle {

// A person who answers from a sheet of paper can slip. A slip that is sure to be one is refused,
// and any other can be taken back.

/// Whether this move is an answer or a disclosure that the referee must take on trust.
bool isWordFromPaper(const Seating& seats, const Move& move);
/// Why the latest event on this player's board cannot be true, if that can be proved.
std::optional<Objection> objectionToLatest(const Game& game, int player);

/// What would be undone by taking back the latest answer or disclosure from paper, or a person's
/// shot at paper.
enum class TakeBack { Nothing, AnswerOnly, ShotsToo };

/// The index of the first move that a take-back would undo, if there is one.
std::optional<int> moveToTakeBack(const GameRecord& record, bool over);
TakeBack takeBackIn(const GameRecord& record, bool over);

} // namespace seabattle
