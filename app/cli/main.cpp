#include "cli/protocol.h"
#include "record/play_json.h"
#include "record/saved_game.h"

#include <QCommandLineParser>
#include <QJsonDocument>

#include <iostream>

using namespace seabattle;

namespace {

constexpr int usageError = 2;

int replayFile(const QString& path) {
    try {
        const QJsonDocument reply(refereeReply(replay(SavedGame::load(path))));
        std::cout << reply.toJson(QJsonDocument::Compact).constData() << '\n';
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
        "  replay FILE  Print the referee's reply for a saved game.");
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
    std::cerr << "seabattle-cli: expected “serve” or “replay FILE”. See --help.\n";
    return usageError;
}
