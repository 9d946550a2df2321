#include "cli/measuring.h"
#include "cli/meeting.h"
#include "cli/protocol.h"
#include "cli/reviewing.h"
#include "console.h"
#include "record/play_json.h"
#include "record/saved_game.h"

#include "cli/voyaging.h"
#include <QCommandLineParser>
#include <iostream>

using namespace seabattle;

namespace {

constexpr int usageError = 2;

/// Prints what `report` says of a saved game, or why the file is refused.
int printFile(const QString& path, const std::function<QByteArray(const GameRecord&)>& report) {
    try {
        std::cout << report(SavedGame::load(path)).constData();
        return 0;
    } catch (const Refusal& refusal) {
        tellAside(path + ": " + refusal.message + " (" + refusal.code + ')');
        return 1;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    usePlainStreams();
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
        "  review FILE  Grade each shot of a saved game, and tell luck from skill.\n"
        "  host         Print an invitation, and play whoever takes it up.\n"
        "  join TEXT    Take up an invitation, and play.\n"
        "  match A B    Play level A against level B, with sides swapped.\n"
        "  bench LEVEL  Count and time a level's shots against a way of placing.\n"
        "               LEVEL may be “likeliest”, which fires at the likeliest cell.\n"
        "  voyage [ID…] Play missions with each level; print each star's chance.\n"
        "  bench odds   Time the odds of the empty board.\n"
        "  bench review Time and calibrate the reviews of seeded games.\n\n"
        "Levels: cabin-boy, cadet, mate, captain, admiral.");
    addMeasuringOptions(parser);
    addMeetingOptions(parser);
    parser.addPositionalArgument("command", "One of the commands above.");
    readArguments(parser);

    const QStringList words = parser.positionalArguments();
    if (words == QStringList{"serve"}) {
        serve(std::cin, std::cout);
        return 0;
    }
    if (words.size() == 2 && words.front() == "replay")
        return printFile(words.back(), [](const GameRecord& record) {
            return toLine(refereeReply(replay(record)));
        });
    if (words.size() == 2 && words.front() == "review")
        return printFile(words.back(), [&](const GameRecord& record) {
            const Review review = reviewOf(record, patienceIn(parser));
            return parser.isSet("json") ? toLine(reviewAsJson(review))
                                        : reviewAsText(review).toUtf8();
        });
    try {
        if (words == QStringList{"host"} || (words.size() == 2 && words.front() == "join"))
            return runMeeting(parser);
        if (words.size() == 3 && words.front() == "match")
            return runMatch(parser);
        if (words.value(0) == "voyage")
            return runVoyage(parser);
        if (words.size() == 2 && words.front() == "bench")
            return runBench(parser);
        tellAside(
            "expected serve, replay FILE, review FILE, host, join INVITATION, match A B, bench LEVEL or voyage. See --help.");
    } catch (const Refusal& refusal) {
        tellAside(refusal.message);
    }
    return usageError;
}
