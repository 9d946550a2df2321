#pragma once

class QCommandLineParser;

namespace seabattle {

void addPrintingOptions(QCommandLineParser& parser);
/// Does --print-sheets, and returns the exit code.
int printSheets(const QCommandLineParser& parser);

} // namespace seabattle
