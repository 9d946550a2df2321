#pragma once

#include "storage/history.h"

namespace seabattle {

/// What the history says of a person as their game begins.
struct Standing {
    /// In an unaided win against the computer under these rules.
    std::optional<int> fewestShots;
    /// An unaided win in this game would earn a medal that they do not have.
    bool medalAtStake = false;
    /// From their latest finished game under these rules.
    std::optional<Fleet> lastFleet;
    /// Their earlier fleets that Admiral would go by in this game.
    std::vector<Fleet> studied;
    /// Their latest game against this level, if it had a winner.
    std::optional<bool> wonLast;
};

/// By player. The computer has none to speak of.
std::array<Standing, 2> standingsIn(const History& history, const GameRecord& record);
/// The same, from entries of that history that are at hand.
std::array<Standing, 2> standingsAmong(const std::vector<HistoryEntry>& entries,
                                       const History& history, const GameRecord& record);

} // namespace seabattle
