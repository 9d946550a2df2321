#pragma once

class QCommandLineParser;

namespace seabattle {

void addMeasuringOptions(QCommandLineParser& parser);

// The `match` and `bench` commands. They throw a Refusal for a bad argument.
int runMatch(const QCommandLineParser& parser);
int runBench(const QCommandLineParser& parser);

} // namespace seabattle
