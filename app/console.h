#pragma once

#include <QCommandLineParser>

namespace seabattle {

/// Makes the standard streams carry UTF-8 with plain line ends on Windows, as they do elsewhere.
void usePlainStreams();

bool errorsGoToATerminal();

/// Says something on standard error, after the program's name.
void tellAside(const QString& sentence);

[[noreturn]] void exitSaying(const QString& text, int status);

/// Adds --help and --version, and exits for those or for a mistake. Qt's own process() would wait
/// in a message box on Windows, where there is no console.
void readArguments(QCommandLineParser& parser);

} // namespace seabattle
