#include "record/saved_game.h"
#include "session/game_host.h"
#include "session/game_session.h"
#include "session/new_games.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

constexpr int decks = 20;

/// A host on a folder of its own, in which Admiral has seen the classic fleet three times.
struct Home {
    Home() {
        for (const int game : {1, 2, 3})
            host.data().fleetMemory().remember({}, game, classicFleet());
    }

    void open(const GameRecord& record) {
        SavedGame::save(record, folder.filePath("game"));
        host.openFile(folder.filePath("game"));
        finishBriefWork();
    }

    /// Admiral's hits before its first miss, with the fleet answering from paper if it is there.
    int openingHits() const {
        Waters sheet(0, classicFleet());
        for (;;) {
            if (!QTest::qWaitFor(
                    [&] { return host.perspective()->decision || host.perspective()->over(); },
                    60'000))
                qFatal("Admiral is stuck");
            const Perspective& game = *host.perspective();
            if (!game.must(Must::Answer))
                return game.deduced[0].hits.size();
            host.commands()->play({0,
                                   MoveKind::Answer,
                                   {},
                                   {sheet.answer(game.rules(), game.decision->called.front())}});
            finishBriefWork();
        }
    }

    // The game's lock is given up on the disk's thread, which needs the folder until then.
    struct Folder : QTemporaryDir {
        ~Folder() { finishBriefWork(); }
    };

    Folder folder;
    GameHost host{folder.path()};
};

GameRecord admiralFirst(std::uint64_t placingSeed) {
    GameRecord record = againstComputer(classicGame(), Level::Admiral);
    record.first = 1;
    record.placingSeed = placingSeed;
    return record;
}

} // namespace

class TestGameHost : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLayoutReusedInANewGameIsFairGame() {
        Home home;
        home.host.play({}, {Seat{}, Seat{.level = Level::Admiral}}, 1, false);
        finishBriefWork();
        home.host.commands()->place(classicFleet());
        QCOMPARE(home.openingHits(), decks);
    }

    void admiralIsNeverGivenTheFleetInPlay_data() {
        QTest::addColumn<GameRecord>("record");
        const auto onSheet = [](GameRecord record) {
            record.onPaper[0] = true;
            record.fleets[0] = {};
            return record;
        };
        QTest::newRow("reopened") << admiralFirst(3);
        QTest::newRow("copied with another seed") << admiralFirst(99);
        QTest::newRow("practice") << practiceFrom(admiralFirst(3), 0);
        QTest::newRow("practice on paper") << practiceFrom(onSheet(admiralFirst(3)), 0);
        QTest::newRow("on paper, reopened after later games") << onSheet(admiralFirst(1));
    }

    void admiralIsNeverGivenTheFleetInPlay() {
        QFETCH(GameRecord, record);
        record.aimingSeed = 1;
        Home home;
        home.open(record);
        Home stranger;
        QVERIFY(stranger.host.data().fleetMemory().forget({}));
        stranger.open(record);
        QCOMPARE(home.openingHits(), stranger.openingHits());
        QCOMPARE(home.host.perspective()->view.turns, stranger.host.perspective()->view.turns);
    }

    void everyChangeIsSavedAndTheEndGoesIntoTheHistory() {
        Home home;
        home.open(againstComputer(classicGame()));
        for (const Cell cell : cells("A1 B1 C1"))
            home.host.commands()->play({0, MoveKind::Fire, {cell}});
        home.host.commands()->setGuess(1, at("E5"), Guess::Water);
        QVERIFY(home.host.unsaved());
        finishBriefWork();
        const PlayerData& data = home.host.data();
        QVERIFY(data.autosaves().latest().at(0).record ==
                home.host.findChild<GameSession*>()->record());
        home.host.commands()->resign(0);
        home.host.leave(); // The write that is under way outlives the game.
        finishBriefWork();
        QVERIFY(data.autosaves().latest().empty());
        QCOMPARE(data.history().read().entries.size(), 1U);
    }

    void leavingCancelsAGameThatIsBeingOpened() {
        Home home;
        home.host.play({}, {}, 0, false);
        home.host.leave();
        finishBriefWork();
        QVERIFY(home.host.perspective() == nullptr);
    }
};

QTEST_GUILESS_MAIN(TestGameHost)
#include "test_game_host.moc"
