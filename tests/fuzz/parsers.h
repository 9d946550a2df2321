#pragma once

#include <QByteArray>

#include <array>

namespace seabattle::testing {

/// Something that reads what a user or another program gives it.
struct Parser {
    const char* name;
    /// Any input must be refused with a reason, or accepted and come back the same when it is
    /// written and read again. Anything else aborts.
    void (*feed)(const QByteArray& input);
};

extern const std::array<Parser, 10> parsers;

} // namespace seabattle::testing
