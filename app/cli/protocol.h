#pragma once

#include "engine/placement/placement.h"
#include "record/json.h"

#include <functional>
#include <iosfwd>

namespace seabattle {

using Placer = std::function<Placement(const Rules&, Random&)>;
/// From the name of a style or of a level.
Placer readPlacer(const Field& field);

/// The reply to one line of the protocol. A bad request gets an error object.
QJsonObject answerRequest(const QByteArray& line);

/// Answers each line of `in` with a line on `out`, until the input ends.
void serve(std::istream& in, std::ostream& out);

} // namespace seabattle
