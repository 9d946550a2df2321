#pragma once

#include "record/json.h"

class QCommandLineParser;

namespace seabattle {

// The command line's options, read and checked as the protocol's fields are.

Field numberOption(const QCommandLineParser& parser, const QString& name);
/// From --preset, --size, --weapons and --rules.
Rules rulesOption(const QCommandLineParser& parser);

} // namespace seabattle
