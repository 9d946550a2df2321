// A program written against the release, with its headers and its names.

#include "record/saved_game.h"
#include "session/autosaves.h"
#include "session/session.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

GameRecord dutchmen() {
    return gameWith(rulesFrom("{'preset':'flying-dutchman','size':10}"),
                    {{cells("A5 B5 C5 D5 E5")}});
}

} // namespace

class TestReleasedSession : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autosavesEveryDecisionUntilTheEnd() {
        const QTemporaryDir folder;
        const Autosaves autosaves(folder.filePath("made/on/demand"));
        Session session(newRecord({}, {Seat{}, Seat{.level = Level::Cadet}}, 0),
                        autosaves.newPath());
        Draft draft = session.draft();
        draft.layout[0].cells = cells("A1 B1 C1 D1");
        session.setDraft(draft);
        QVERIFY(autosaves.latest().at(0).record->draft == draft);

        QVERIFY(session.place(classicFleet()));
        QTRY_VERIFY(session.personsDecision());
        QVERIFY(session.play({0, MoveKind::Fire, cells("E5")}));
        QTRY_VERIFY(session.personsDecision());
        QVERIFY(replay(*autosaves.latest().at(0).record).view(0) == session.view());

        QVERIFY(session.play({0, MoveKind::Resign}));
        QVERIFY(autosaves.latest().empty());
        QCOMPARE(session.rematch().score, (std::array{0, 1}));
        QCOMPARE(session.rematch().first, 1);
    }

    void aFailedAutosaveIsReportedAndPlayGoesOn() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("blocked"), "a file where the folder should be");
        Session session(classicGame(), folder.filePath("blocked/game"));
        QVERIFY(session.play({0, MoveKind::Fire, cells("A1")}));
        QVERIFY(session.autosaveProblem().contains("blocked"));
        QVERIFY(QFile::remove(folder.filePath("blocked")));
        QVERIFY(session.play({0, MoveKind::Fire, cells("B1")}));
        QVERIFY(session.autosaveProblem().isEmpty());
        QCOMPARE(SavedGame::load(session.autosavePath()).moves.size(), 2U);
    }

    void theComputersFleetHasNoDoor() {
        const QTemporaryDir folder;
        Session session(againstComputer(classicGame()), folder.filePath("game"));
        QVERIFY(!session.view().waters[1]);
        QVERIFY(!session.privateView(1).waters[1]);
        QVERIFY(!session.play({1, MoveKind::Resign}));
    }

    void aStaleReplyIsDropped() {
        const QTemporaryDir folder;
        Session session(againstComputer(classicGame()), folder.filePath("game"));
        QVERIFY(session.play({0, MoveKind::Fire, cells("J10")}));
        session.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!hasWork(Lane::Long), 60'000);
        QCOMPARE(session.view().turns.size(), 1U);
        QCOMPARE(SavedGame::load(session.autosavePath()).moves.size(), 1U);
    }

    void onlyTheLatestRequestIsAnswered() {
        ComputerSeat seat;
        std::vector<Move> moves;
        int fleets = 0;
        connect(&seat, &ComputerSeat::placed, this, [&] { ++fleets; });
        connect(&seat, &ComputerSeat::moved, this,
                [&](const Move& move) { moves.push_back(move); });
        const PlayerView firing = replay(classicGame()).view(0);
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            seat.ask({Game({}, 0).view(0), Level::Admiral, seed}, {});
            seat.ask({firing, Level::Admiral, seed}, {});
        }
        QTRY_COMPARE_WITH_TIMEOUT(moves.size(), 1U, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!hasWork(Lane::Long), 60'000);
        QCOMPARE(moves, std::vector{decide(firing, Level::Admiral, 7)});
        QCOMPARE(fleets, 0);
        seat.ask({Game({}, 0).view(0), Level::Admiral, 1}, {}); // Still at work as the seat ends.
    }

    void admiralLearnsFromFinishedGamesOnly() {
        const QTemporaryDir folder;
        const FleetMemory memory(folder.path());
        GameRecord record = againstComputer(classicGame(), Level::Admiral);
        record.seats[0].name = "Ани";
        for (const int game : {1, 2, 2, 3, 4}) {
            record.placingSeed = game;
            Session session(record, folder.filePath("game"), memory);
            QVERIFY(session.play({0, MoveKind::Resign}));
        }
        QCOMPARE(memory.recall(" ани").size(), 4U);
        QCOMPARE(memory.recall("Ани", 2).size(), 3U);
        QVERIFY(memory.recall("Болд").empty());

        record.placingSeed = 5;
        record.first = 1;
        const Session session(record, folder.filePath("game"), memory);
        QTRY_VERIFY_WITH_TIMEOUT(session.over(), 60'000);
        QCOMPARE(session.view().turns.size(), 20U);
    }

    void readsVersion1OfRememberedFleets() {
        const QTemporaryDir folder;
        const FleetMemory memory(folder.path());
        memory.remember("Ани", 1, {});
        const QString file = QDir(folder.path()).entryInfoList(QDir::Files).at(0).filePath();
        QCOMPARE(QFileInfo(file).fileName(), "0db4a655e25979379210e255.json");
        writeFile(file, contentsOf(dataPath("version1/fleets.json")));
        QCOMPARE(memory.recall("Ани"),
                 (std::vector{Fleet{.ships = {cells("A1 B1")}, .mines = cells("E5")}}));

        writeFile(file, "{");
        QCOMPARE(refusalOf([&] { memory.remember("Ани", 2, {}); }), "bad-request");
        QCOMPARE(contentsOf(file), "{");
        QVERIFY(memory.forget("Ани") && memory.recall("Ани").empty());
    }

    void aSweepFiresTurnByTurnUntilEitherSideHits_data() {
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("turns");
        QTest::newRow("the first player hits") << "J1 J2 J3 J4 J5" << 7;
        QTest::newRow("the second player hits") << "B4 B5 B6" << 4;
    }
    void aSweepFiresTurnByTurnUntilEitherSideHits() {
        QFETCH(QString, second);
        const QTemporaryDir folder;
        Session session(dutchmen(), folder.filePath("game"));
        session.sweep(cells("A2 A3 A4 A5 A6"));
        QCOMPARE(session.sweepOf(0), cells("A3 A4 A5 A6"));
        session.sweep(cells(second));
        QTRY_COMPARE(session.personsDecision()->must, Must::Relocate);
        QTEST(countOf(session.view().turns), "turns");
        QVERIFY(session.sweepOf(0).empty() && session.sweepOf(1).empty());
    }
};

QTEST_GUILESS_MAIN(TestReleasedSession)
#include "test_released_session.moc"
