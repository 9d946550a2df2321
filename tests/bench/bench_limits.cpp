// How fast seabattle-cli refuses input past its limits under a 1 GB cap, and how the cost of a game
// grows with its length. Needs a POSIX shell and GNU time.

#include "record/saved_game.h"
#include "support/samples.h"

#include <QtTest>

#include <cstdio>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// `command` is given the file as $1.
void measure(const QString& what, const QByteArray& contents,
             const QString& command = "replay \"$1\"") {
    const QTemporaryDir folder;
    writeFile(folder.filePath("input"), contents);
    QProcess shell;
    QElapsedTimer clock;
    clock.start();
    shell.start("sh", {"-c", "ulimit -v 1048576; exec env time -qf %M \"$0\" " + command,
                       QCoreApplication::applicationDirPath() + "/seabattle-cli",
                       folder.filePath("input")});
    shell.waitForFinished(-1);
    const QByteArrayList errors = shell.readAllStandardError().trimmed().split('\n');
    const QByteArray said = errors.size() > 1
                                ? errors.front().mid(errors.front().indexOf("input: ") + 7)
                                : shell.readAllStandardOutput();
    std::printf("%-34s %5lld ms %4d MB  %s\n", qPrintable(what), clock.elapsed(),
                errors.back().toInt() / 1024, said.left(60).constData());
}

QByteArray gameWithText(const QByteArray& rules, const QByteArray& fleets,
                        const QByteArray& moves) {
    return withDoubleQuotes("{'format':'seabattle','version':1,'first':0,'rules':{" + rules +
                            "},'fleets':[" + fleets + "],'moves':[" + moves + "]}");
}

/// As many of `item` as stay just within the limit on a file.
QByteArray flood(const QByteArray& item) {
    return (item + ',').repeated((mostJsonBytes - 200) / (item.size() + 1)) + item;
}

void measureGame(const QByteArray& options) {
    GameRecord record = placedGame(rulesFrom(options), 1);
    playOut(record, Level::Cadet, [](const Game&) { return true; });
    const QByteArray saved = SavedGame::write(record);
    QElapsedTimer clock;
    clock.start();
    constexpr int rounds = 200;
    for (int round = 0; round < rounds; ++round) {
        const GameRecord read = SavedGame::read(saved);
        replay(read);
        SavedGame::write(read);
    }
    std::printf("%d moves: read, replayed and written in %.2f ms; %lld bytes\n",
                countOf(record.moves), static_cast<double>(clock.nsecsElapsed()) / 1e6 / rounds,
                saved.size());
    measure("  the same through the program", saved);
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QByteArray huge(25 * mostJsonBytes, ' ');
    measure("a file of 100 MB", huge);
    measure("a line of 100 MB", huge, "serve <\"$1\"");
    measure("four million levels of nesting", QByteArray(mostJsonBytes, '['));
    measure("two million ships in the rules", gameWithText("'ships':[" + flood("1") + ']', {}, {}));
    measure("a fleet of a million ships", gameWithText({}, "{'ships':[" + flood("[]") + "]}", {}));
    measure("a salvo of 800,000 shots",
            gameWithText({}, "null,null", "{'player':0,'fire':[" + flood("'A1'") + "]}"));
    measure("160,000 moves", gameWithText({}, "null,null", flood("{'player':0,'fire':['A1']}")));
    measure("a fleet too tight to place", gameWithText("'width':12,'height':4", {}, {}));
    measureGame("{}");
    measureGame(
        "{'width':26,'height':26,'ships':[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],'touching':'any'}");
}
