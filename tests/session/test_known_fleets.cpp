#include "record/saved_game.h"
#include "session/finished_games.h"
#include "session/game_host.h"
#include "session/new_games.h"
#include "storage/statistics.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Ann's computer, with a challenge whose fleet the tests know.
struct Desk {
    void take(const QString& name = "Ann") {
        host.take({.fleet = classicFleet(), .level = Level::Admiral}, name);
        finishBriefWork();
        host.commands()->place(placedGame({}, 1).fleets[0]);
    }
    void fire(const Cells& shots) const {
        for (const Cell cell : shots)
            host.commands()->play({1, MoveKind::Fire, {cell}});
        finishBriefWork();
    }
    void leave() {
        host.leave();
        finishBriefWork();
    }
    bool isPractice() const {
        finishBriefWork();
        return host.perspective()->fleetIsKnown();
    }
    QString autosave() const { return host.data().autosaves().latest().at(0).path; }
    Trophies trophies() const {
        return trophiesOf(gamesOf(host.household().ledger().entries, {"Ann"}));
    }

    // The game's lock is given up on the disk's thread, which needs the folder until then.
    struct Place : QTemporaryDir {
        ~Place() { finishBriefWork(); }
    };
    Place folder;
    GameHost host{folder.path()};
};

} // namespace

class TestKnownFleets : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFirstTryCountsEvenAfterABreak() {
        Desk desk;
        desk.take();
        desk.leave();
        desk.take();
        const Cells decks = decksOf(classicFleet());
        desk.fire({decks.front()});
        desk.leave();
        desk.host.resume(desk.autosave());
        QVERIFY(!desk.isPractice());
        desk.fire({decks.begin() + 1, decks.end()});
        QCOMPARE(desk.trophies().medals.size(), levelsByStrength.size());
    }

    void aSecondTryIsPractice_data() {
        QTest::addColumn<QString>("first");
        for (const char* first : {"given up", "erased", "left and deleted", "with no note"})
            QTest::newRow(first) << first;
    }
    void aSecondTryIsPractice() {
        QFETCH(QString, first);
        Desk desk;
        desk.take();
        desk.fire(cells("A1"));
        if (first != "left and deleted")
            desk.host.commands()->resign(1);
        desk.leave();
        if (first == "left and deleted")
            QVERIFY(QFile::remove(desk.autosave()));
        else if (first == "erased")
            desk.host.household().eraseGamesOf(PlayerId::ofName("Ann"));
        else if (first == "with no note")
            QVERIFY(QDir(desk.folder.filePath("seen")).removeRecursively());

        desk.take("Bob");
        QVERIFY(!desk.isPractice());
        desk.take();
        QVERIFY(desk.isPractice());
        desk.fire(decksOf(classicFleet()));
        QCOMPARE(desk.host.perspective()->view.outcome.value().winner, 1);
        QVERIFY(desk.trophies().medals.empty() && desk.trophies().wins == 0);
        QCOMPARE(challengeFrom(*desk.host.perspective()->finished).value().shots, 0);
    }

    void anEarlierSaveIsPracticeOncePlayHasGoneOn() {
        Desk desk;
        desk.take();
        desk.fire(cells("A1"));
        desk.host.saveAs(desk.folder.filePath("save"));
        desk.host.openFile(desk.folder.filePath("save"));
        QVERIFY(!desk.isPractice());
        desk.fire(cells("B1"));
        desk.host.openFile(desk.folder.filePath("save"));
        QVERIFY(desk.isPractice());
    }

    void lookingAtAnotherPlayersFinishedGameShowsItsFleet() {
        Desk desk;
        desk.take("Bob");
        desk.host.commands()->resign(1);
        desk.leave();
        desk.host.setViewer(PlayerId::ofName("Ann"));
        desk.host.openFromHistory(desk.host.data().history().read().entries.at(0).id);
        finishBriefWork();
        desk.take();
        QVERIFY(desk.isPractice());
    }

    void aNewGameThatHasTheSameFleetByChanceCounts() {
        Desk desk;
        GameRecord record = againstComputer(classicGame());
        for (const std::uint64_t seed : {1, 2}) {
            record.placingSeed = seed;
            SavedGame::save(record, desk.folder.filePath("save"));
            desk.host.openFile(desk.folder.filePath("save"));
            QVERIFY(!desk.isPractice());
            desk.host.commands()->resign(0);
        }
    }
};

QTEST_GUILESS_MAIN(TestKnownFleets)
#include "test_known_fleets.moc"
