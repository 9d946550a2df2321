// Our own share of a shot's round trip: from the command to fire until the answer is in the
// shooter's perspective. The other PC is seabattle-cli, over loopback. Both save to the disk.
// Then the CPU that two such programs take for a short game and for one ten times as long.

#include "record/rules_json.h"
#include "record/saved_game.h"
#include "rules/presets.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QtTest>
#include <cstdio>
#include <sys/resource.h>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void timeShots(const Rules& rules, const Venue& venue, std::vector<double>& times) {
    Pc ann("Ann");
    const QTemporaryDir folder;
    QProcess other;
    other.start(QCoreApplication::applicationDirPath() + "/seabattle-cli",
                {"join", ann.invite(rules, venue).text(), "--level", "mate", "--save",
                 folder.filePath("game")});
    while (eventually([&] { return ann.game().decision || ann.game().over(); }) &&
           !ann.game().over()) {
        if (!ann.game().must(Must::Fire)) {
            ann.decide();
            continue;
        }
        const Move move = decide(ann.game().view, Level::Mate, times.size());
        const std::size_t turns = ann.game().view.turns.size();
        QTest::qWait(30); // No person fires again before the last shot is saved.
        QElapsedTimer clock;
        clock.start();
        ann.host().commands()->play(move);
        if (!eventually([&] { return ann.game().view.turns.size() > turns; }))
            qFatal("no answer came");
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    if (!eventually([&] { return other.state() == QProcess::NotRunning; }))
        qFatal("the other side did not finish");
}

double secondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Such a game lasts until nearly every cell has been fired at.
QString boatsOn(int width, int height) {
    return toLine(toJson(Rules{
        .width = width, .height = height, .ships = std::vector(20, 1), .touching = Touching::Any}));
}

/// For a move, with both programs' starts shared out.
double secondsInGamesOf(const QString& program, const QString& rules, int games) {
    const double before = secondsOfChildren();
    int moves = 0;
    for (int game = 0; game < games; ++game) {
        const QTemporaryDir folder;
        const auto options = [&](const char* file, int seed) {
            return QStringList{"--level", "cadet",
                               "--seed",  QString::number(seed),
                               "--save",  folder.filePath(file)};
        };
        QProcess host;
        host.start(program, QStringList{"host", "--listen", "127.0.0.1:0", "--rules", rules} +
                                options("host", 2 * game));
        QProcess guest;
        if (awaitLine(host))
            guest.start(program, QStringList{"join", host.readLine().trimmed()} +
                                     options("guest", 2 * game + 1));
        if (!guest.waitForFinished(-1) || !host.waitForFinished(-1))
            qFatal("the game did not finish");
        moves += countOf(SavedGame::load(folder.filePath("host")).moves);
    }
    const double seconds = secondsOfChildren() - before;
    std::printf("a game of %d moves: %.0f ms of CPU\n", moves / games, 1000 * seconds / games);
    return seconds / moves;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    keepToLoopback();
    // Another program, such as an earlier release, may be named for the first figure alone.
    const QString program = QCoreApplication::arguments().value(
        1, QCoreApplication::applicationDirPath() + "/seabattle-cli");
    const double brief = secondsInGamesOf(program, boatsOn(9, 8), 40);
    std::printf("ten times the moves take %.1f times the CPU\n",
                10 * secondsInGamesOf(program, boatsOn(26, 26), 6) / brief);
    if (argc > 1)
        return 0;

    const Broker broker;
    for (const auto& [preset, size] :
         {std::pair{"classic", 10}, {"salvo", 20}, {"classic", 20}, {"flying-dutchman", 20}}) {
        for (const Venue& venue : {Venue{Venue::Kind::Address, {"127.0.0.1"}},
                                   Venue{Venue::Kind::Broker, broker.place()}}) {
            std::vector<double> times;
            while (times.size() < 300)
                timeShots(findPreset(preset)->at(size), venue, times);
            std::ranges::sort(times);
            std::printf("%s %d, %s: median %.1f ms, 99th percentile %.1f ms, of %zu shots\n",
                        preset, size, venue.kind == Venue::Kind::Broker ? "broker" : "direct",
                        times[times.size() / 2], times[times.size() * 99 / 100], times.size());
        }
    }
    return 0;
}
