#include "cli/measuring.h"
#include "cli/protocol.h"
#include "record/play_json.h"
#include "record/saved_game.h"

#include <QCommandLineParser>

#include <iostream>

using namespace seabattle;

namespace {

constexpr int usageError = 2;

int replayFile(const QString& path) {
    try {
        std::cout << toLine(refereeReply(replay(SavedGame::load(path)))).constData();
        return 0;
    } catch (const Refusal& refusal) {
        std::cerr << "seabattle-cli: " << path.toStdString() << ": "
                  << refusal.message.toStdString() << " (" << refusal.code.toStdString() << ")\n";
        return 1;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("seabattle-cli");
    QCoreApplication::setApplicationVersion(SEABATTLE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Sea Battle's referee and computer players, for other programs.\n\n"
        "Commands:\n"
        "  serve        Answer JSON requests, one a line, until the input ends.\n"
        "  replay FILE  Print the referee's reply for a saved game.\n"
        "  match A B    Play level A against level B, with sides swapped.\n"
        "  bench LEVEL  Count and time a level's shots against a way of placing.\n"
        "  bench odds   Time the odds of the empty board.\n\n"
        "Levels: cadet, mate, captain, admiral.");
    addMeasuringOptions(parser);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.process(application);

    const QStringList words = parser.positionalArguments();
    if (words == QStringList{"serve"}) {
        serve(std::cin, std::cout);
        return 0;
    }
    if (words.size() == 2 && words.front() == "replay")
        return replayFile(words.back());
    try {
        if (words.size() == 3 && words.front() == "match")
            return runMatch(parser);
        if (words.size() == 2 && words.front() == "bench")
            return runBench(parser);
        std::cerr
            << "seabattle-cli: expected serve, replay FILE, match A B or bench LEVEL. See --help.\n";
    } catch (const Refusal& refusal) {
        std::cerr << "seabattle-cli: " << refusal.message.toStdString() << '\n';
    }
    return usageError;
}
