#pragma once

#include "engine/deduction/paper_answers.h"
#include "record/game_record.h"

namespace seabattle {

/// A game's moves after an earlier answer from paper has been changed, or why it cannot be.
struct Mending {
    std::optional<std::vector<Move>> moves;
    Objection objection;
    std::array<Cells, 2> dropped; ///< By shooter: the later shots that no longer fit.
};

/// Puts `answer` in place of the one for the same cells. Each player then goes on with their later
/// shots in order, and with their later answers, for as long as those still hold.
Mending mend(GameRecord record, const Event& answer);

} // namespace seabattle
