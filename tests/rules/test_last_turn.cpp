#include "record/challenge.h"
#include "record/play_json.h"
#include "record/rules_json.h"
#include "record/saved_game.h"
#include "storage/statistics.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Both sides have ships at A1 B1 and D4. Turns are parted by slashes.
GameRecord gameOf(const QByteArray& options, int first, const QString& turns) {
    GameRecord record = gameWith(rulesFrom("{'ships':[2,1],'lastTurn':true" + options + '}'),
                                 {{cells("A1 B1"), cells("D4")}});
    record.first = first;
    for (const QString& shots : turns.split('/'))
        record.moves.push_back({replay(record).pending()->player, MoveKind::Fire, cells(shots)});
    return record;
}

} // namespace

class TestLastTurn : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSecondPlayerMayAnswer_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QString>("turns");
        QTest::addColumn<QString>("result");
        const QByteArray salvos = ",'shots':'ships','extraShot':false";
        QTest::newRow("it is their turn") << QByteArray() << "A1/B1/D4" << "second fires 1";
        QTest::newRow("a hit earns another shot")
            << QByteArray() << "A1/B1/D4/A1" << "second fires 1";
        QTest::newRow("a miss ends it") << QByteArray() << "A1/B1/D4/A1/J9" << "first wins";
        QTest::newRow("a draw") << QByteArray() << "A1/B1/D4/A1/B1/D4" << "drawn";
        QTest::newRow("the first gets none") << QByteArray() << "J9/A1/B1/D4" << "second wins";
        QTest::newRow("no extra shot")
            << QByteArray(",'extraShot':false") << "A1/J9/B1/J8/D4/A1" << "first wins";
        QTest::newRow("the salvo from before") << salvos << "A1 J9/A1 J9/B1 D4" << "second fires 2";
        QTest::newRow("but not from earlier") << salvos << "D4 A1/J9/B1 J9" << "second fires 1";
        QTest::newRow("a salvo draws")
            << salvos + ",'report':'summary'" << "A1 J9/A1 J9/B1 D4/D4 B1" << "drawn";
    }

    void theSecondPlayerMayAnswer() {
        QFETCH(QByteArray, options);
        QFETCH(QString, turns);
        QFETCH(QString, result);
        for (const int first : {0, 1}) {
            const Game game = replay(gameOf(options, first, turns));
            const auto who = [first](int player) {
                return QString(player == first ? "first" : "second");
            };
            if (const auto next = game.pending())
                QCOMPARE(who(next->player) + " fires " + QString::number(next->count), result);
            else
                QCOMPARE(game.outcome()->drawn ? "drawn" : who(game.outcome()->winner) + " wins",
                         result);
        }
    }

    void aSavedGameGetsItsLastTurn() {
        GameRecord record = SavedGame::load(dataPath("faults/last-shot-I6.seabattle"));
        record.moves.push_back({0, MoveKind::Fire, cells("I6")});
        QCOMPARE(replay(record).outcome()->victor(), 0);
        record.rules.lastTurn = true;
        QCOMPARE(replay(record).pending(), (Decision{1, Must::Fire, 1}));
    }

    void itIsRefusedWithSurprises() {
        for (const QByteArray other : {"'mines':1", "'submarines':1", "'preset':'flying-dutchman'"})
            QVERIFY(problemOf([&] {
                        rulesFrom("{'lastTurn':true," + other + '}');
                    }).startsWith("A last turn"));
    }

    void aDrawHasNoWinnerAnywhere() {
        const GameRecord record = againstComputer(gameOf({}, 0, "A1/B1/D4/A1/B1/D4"));
        QVERIFY(refereeReply(replay(record))["winner"].isNull());
        const HistoryEntry entry = *HistoryEntry::read(HistoryEntry::of("id", record).write());
        QVERIFY(entry.drawn && !(Played{&entry, 0}.won()) && !(Played{&entry, 1}.won()));
    }

    void onlyRulesThatHaveItMentionIt() {
        QVERIFY(!toJson(Rules{}).contains("lastTurn"));
        const Challenge challenge{{.lastTurn = true}, classicFleet()};
        QVERIFY(Challenge::read(challenge.code()) == challenge);
        QVERIFY(readRules(Field(toJson(challenge.rules))) == challenge.rules);
    }
};

QTEST_GUILESS_MAIN(TestLastTurn)
#include "test_last_turn.moc"
