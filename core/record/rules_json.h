#pragma once

#include "record/json.h"

namespace seabattle {

/// A preset, a size and any options over them. Throws unless the result can be played.
Rules readRules(const Field& field);

/// Every option spelled out.
bool isRulesOption(const QString& key);
QJsonObject toJson(const Rules& rules);

} // namespace seabattle
