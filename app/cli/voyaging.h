#pragma once

#include <QCommandLineParser>

namespace seabattle {

/// Plays the missions that are named, or else all but the puzzles, with each level, and prints the
/// chance of each star. Throws a Refusal.
int runVoyage(const QCommandLineParser& parser);

} // namespace seabattle
