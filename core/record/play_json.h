#pragma once

#include "record/json.h"
#include "rules/game.h"

namespace seabattle {

inline constexpr auto levelWords = std::array{"cadet", "mate", "captain", "admiral", "cabin-boy"};
inline constexpr auto weaponWords = std::array{"sonar", "bomb", "torpedo"};
inline constexpr auto styleWords = std::array{"uniform", "edge", "perelman", "spread"};

// These check the form alone; the referee judges the content.
Fleet readFleet(const Field& field);
/// An answer is read by the rules, which say what it tells.
Move readMove(const Field& field, const Rules& rules = {});

QJsonObject toJson(const Fleet& fleet);
QJsonObject toJson(const Move& move);

/// The events so far, and the winner or the next decision.
QJsonObject refereeReply(const Game& game);

} // namespace seabattle
