#pragma once

#include "engine/coach/review.h"
#include "record/game_record.h"
#include <QJsonObject>
#include <QString>

namespace seabattle {

/// Its tips may also blame a fleet's placement.
Review reviewOf(const GameRecord& record, OddsEffort effort);

QJsonObject reviewAsJson(const Review& review);
/// A line for each shot, then each player's luck and skill and the costliest moments.
QString reviewAsText(const Review& review);

/// Reviews seeded games between Cadet, Mate and Captain, whose fleets are uniform. The figures say
/// how often shots of each chance hit, each level's luck and skill, and how long a review took.
QJsonObject calibrateReviews(const Rules& rules, int games, std::uint64_t seed, OddsEffort effort);

} // namespace seabattle
