#pragma once
#include "engine/odds/odds.h"

class QCommandLineParser;

namespace seabattle {

void addMeasuringOptions(QCommandLineParser& parser);
OddsEffort patienceIn(const QCommandLineParser& parser);

// The `match` and `bench` commands. They throw a Refusal for a bad argument.
int runMatch(const QCommandLineParser& parser);
int runBench(const QCommandLineParser& parser);

} // namespace seabattle
