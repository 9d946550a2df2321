#pragma once

#include <QJsonObject>

#include <iosfwd>

namespace seabattle {

/// The reply to one line of the protocol. A bad request gets an error object.
QJsonObject answerRequest(const QByteArray& line);

/// Answers each line of `in` with a line on `out`, until the input ends.
void serve(std::istream& in, std::ostream& out);

} // namespace seabattle
