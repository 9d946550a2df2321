#pragma once

#include "record/json.h"

namespace seabattle {

/// A preset, a size and any options over them. Throws unless the result can be played.
Rules readRules(const Field& field);

bool isRulesOption(const QString& key);
/// Every option spelled out, but for the last turn and the weapons where they are off.
QJsonObject toJson(const Rules& rules);

} // namespace seabattle
