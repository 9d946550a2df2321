#include "support/loopback.h"
#include "support/samples.h"

#include <QtTest>
#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

using namespace seabattle;
using namespace seabattle::testing;

namespace {

struct Run {
    int code;
    QByteArray out;
    QByteArray errors;
};

void start(QProcess& process, const QString& program, const QStringList& arguments) {
    QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        noDisplay.remove(name);
    process.setProcessEnvironment(noDisplay);
    process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
}

Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    start(process, program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class TestPrograms : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpAndVersionNeedNoDisplay() {
        for (const QString program : {"seabattle", "seabattle-cli"}) {
            QCOMPARE(run(program, {"--version"}).out.trimmed(),
                     program.toUtf8() + " " SEABATTLE_VERSION);
            const Run help = run(program, {"--help"});
            QCOMPARE(help.code, 0);
            QVERIFY(help.out.contains("Usage"));
            QVERIFY(run(program, {"--help-all"}).out.size() > help.out.size());
        }
        QCOMPARE(run("seabattle-cli", {"dance"}).code, 2);
        const Run unknown = run("seabattle-cli", {"--dance"});
        QCOMPARE(unknown.code, 1);
        QCOMPARE(unknown.errors, "seabattle-cli: Unknown option 'dance'.\n");
    }

    void sheetsArePrintedWithNoDisplay() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("թերթիկ.pdf");
        QCOMPARE(run("seabattle", {"--print-sheets", file, "--preset", "salvo", "--size", "10",
                                   "--paper", "Letter", "--language", "hy"})
                     .code,
                 0);
        QVERIFY(contentsOf(file).contains("/Count 2") &&
                contentsOf(file).contains("/MediaBox [0 0 612"));
        // A font is embedded only if there is text in it.
        QVERIFY(contentsOf(file).contains("/FontFile2") &&
                contentsOf(file).contains("NotoSansArmenian"));
        const Run refused =
            run("seabattle", {"--print-sheets", file, "--variant", "chess", "--language", "en"});
        QCOMPARE(refused.code, 1);
        QVERIFY(refused.errors.contains("--variant") && refused.errors.contains("bent"));
    }

    void serveAnswersEachLineAtOnce() {
        QProcess server;
        start(server, "seabattle-cli", {"serve"});
        server.write("{\"ask\":\"rules\",\"rules\":{}}\r\n");
        QVERIFY(awaitLine(server));
        const QByteArray reply = server.readLine();
        QVERIFY(reply.startsWith("{\"rules\"") && reply.endsWith("}\n"));
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitCode(), 0);
    }

    void serveGoesOnAfterBadLines() {
        const QByteArray input =
            "oops\n" + QByteArray(mostJsonBytes + 9, 'x') + "\n{\"ask\":\"rules\",\"rules\":{}}";
        const QByteArrayList replies =
            run("seabattle-cli", {"serve"}, input).out.trimmed().split('\n');
        QCOMPARE(replies.size(), 3);
        QVERIFY(replies[0].contains("bad-request"));
        QVERIFY(replies[1].contains("4 MB"));
        QVERIFY(replies[2].startsWith("{\"rules\""));
    }

#ifdef Q_OS_LINUX
    void progressIsDrawnOnATerminal() {
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY),
                              QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        QCOMPARE(unlockpt(terminal.handle()), 0);
        QProcess match;
        match.setStandardErrorFile(ptsname(terminal.handle()));
        start(match, "seabattle-cli", {"match", "mate", "cadet", "--games", "4"});
        QVERIFY(match.waitForFinished(-1));
        QVERIFY(terminal.readLine().contains("4/4"));
    }
#endif

    void matchAndBenchReportFigures() {
        const QStringList match{"match", "captain", "cadet", "--preset",
                                "salvo", "--games", "20",    "--json"};
        const Run played = run("seabattle-cli", match);
        QCOMPARE(played.errors, "");
        QCOMPARE(run("seabattle-cli", match).out, played.out);
        const QJsonArray wins = QJsonDocument::fromJson(played.out)["wins"].toArray();
        QCOMPARE(wins[0].toInt() + wins[1].toInt(), 20);

        // One ship as long as the board, in one of eight places.
        const QString rules = R"({"width":4,"height":4,"ships":[4]})";
        const QJsonDocument bench = QJsonDocument::fromJson(
            run("seabattle-cli",
                {"bench", "mate", "--rules", rules, "--against", "edge", "--games", "50", "--json"})
                .out);
        QVERIFY(bench["shots"].toDouble() > 4 && bench["shots"].toDouble() < 9);
        QVERIFY(bench["standardError"].toDouble() > 0);
        const QJsonDocument baseline = QJsonDocument::fromJson(
            run("seabattle-cli", {"bench", "likeliest", "--rules", rules, "--against", "people",
                                  "--games", "50", "--json"})
                .out);
        // At most three misses find it, and one more shows which way it lies.
        QVERIFY(baseline["shots"].toDouble() > 4 && baseline["shots"].toDouble() < 7);
        QVERIFY(
            run("seabattle-cli", {"bench", "odds", "--rules", rules}).out.startsWith("8 layouts"));

        const Run refused = run("seabattle-cli", {"bench", "mate", "--games", "many"});
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.errors.contains("--games"));
    }

    void reviewPrintsAnEntryForEachShot() {
        const QString file = dataPath("version1/paper.seabattle");
        const QJsonArray shots =
            QJsonDocument::fromJson(run("seabattle-cli", {"review", file, "--json"}).out)["shots"]
                .toArray();
        QCOMPARE(shots.size(), 3);
        QVERIFY(shots[1]["board"] == 1 && shots[1]["shot"] == "A1");
        // A ship of two has 24 places on 4×4, and two of them are in a corner.
        QCOMPARE(shots[1]["chance"].toDouble(), 2.0 / 24);
        QVERIFY(run("seabattle-cli", {"review", file})
                    .out.contains("Player 0: 2 hits, 0.6 expected, luck +1.4"));
        QCOMPARE(run("seabattle-cli", {"review", dataPath("version1/settings.ini")}).code, 1);
    }

    void replayPrintsTheReplyOrTheRefusal() {
        const Run good = run("seabattle-cli", {"replay", dataPath("version1/salvo.seabattle")});
        QCOMPARE(good.code, 0);
        QCOMPARE(QJsonDocument::fromJson(good.out)["events"][0]["hits"],
                 QJsonValue(QJsonArray{0, 1}));
        const Run bad = run("seabattle-cli", {"replay", dataPath("version1/settings.ini")});
        QCOMPARE(bad.code, 1);
        QVERIFY(bad.out.isEmpty());
        QVERIFY(bad.errors.contains("not valid JSON"));
    }
};

QTEST_GUILESS_MAIN(TestPrograms)
#include "test_programs.moc"
