#pragma once

#include "record/json.h"
#include "rules/event.h"

namespace seabattle {

/// The events on one board. Each must be on the board and have the fields that the rules tell.
Events readSeen(const Field& field, const Rules& rules);

/// The same, for the board of the player who gives them as an answer.
Events readAnswer(const Field& field, const Rules& rules, int player);
QJsonObject toJson(const Event& event);

} // namespace seabattle
