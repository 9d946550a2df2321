#pragma once

#include "rules/level.h"
#include "rules/view.h"
#include "theme/faces.h"

#include <QCoreApplication>

namespace seabattle {

/// How a player feels, and what the computer says. Both follow from the public turns alone.
class Remarks {

public:
    static Mood moodOf(const std::vector<Turn>& turns, const std::optional<Outcome>& outcome,
                       int player);
    /// Mostly empty. No remark is made twice in a game. `personWon` is how their last game together
    /// ended.
    static QString of(const std::vector<Turn>& turns, const std::optional<Outcome>& outcome,
                      int player, Level level, std::optional<bool> personWon = {});
};

} // namespace seabattle
