#include "engine/coach/summary.h"
#include "engine/deduction/deduced_board.h"
#include "engine/odds/dutchman.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Player 0 fires these turns at a fleet, which answers alone.
DeducedBoard chartAfter(const Rules& rules, const Fleet& fleet, const QStringList& turns) {
    Waters waters(1, fleet);
    Events seen;
    for (const QString& turn : turns) {
        if (rules.report == Report::Summary)
            seen.emplace_back(waters.answerSalvo(cells(turn)));
        else
            seen.emplace_back(waters.answer(rules, cells(turn).front()));
    }
    return {rules, seen};
}

} // namespace

class TestDeduction : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBorderFollowsTheTouchingRule_data() {
        QTest::addColumn<Touching>("touching");
        QTest::addColumn<QString>("border");
        QTest::newRow("none") << Touching::None << "C1 A2 B2 C2";
        QTest::newRow("corners") << Touching::Corners << "C1 A2 B2";
        QTest::newRow("any") << Touching::Any << "";
    }
    void theBorderFollowsTheTouchingRule() {
        QFETCH(Touching, touching);
        QFETCH(QString, border);
        const DeducedBoard deduced = chartAfter({.ships = {2, 1}, .touching = touching},
                                                {{cells("A1 B1"), cells("J9")}}, {"A1", "B1"});
        QCOMPARE(deduced.border.cells(), cells(border));
    }

    void aBorderMayHideASubmarine() {
        const Rules rules{.ships = {1, 1}, .submarines = 1};
        const Fleet fleet{.ships = {cells("A1"), cells("J9")}, .submarines = cells("B2")};
        QCOMPARE(chartAfter(rules, fleet, {"A1"}).border.size(), 3);
        QVERIFY(chartAfter(rules, fleet, {"A1"}).emptyBorder().empty());
        QCOMPARE(chartAfter(rules, fleet, {"A1", "B2"}).emptyBorder().cells(), cells("B1 A2"));
    }

    void aSalvoWreckGetsItsBorderOnceItsPlaceIsCertain() {
        const Rules rules = rulesFrom("{'preset':'salvo','ships':[3,2]}");
        const Fleet fleet{{cells("A5 B5 C5"), cells("H1 I1")}};
        // The destroyer is on A1 and B1 or on H1 and I1, until the cruiser is found beside one.
        QStringList turns{"A1 H1", "B1 I1"};
        QVERIFY(chartAfter(rules, fleet, turns).border.empty());
        QVERIFY(chartAfter(rules, fleet, turns).hits.empty());
        const Fleet beside{{cells("A2 B2 C2"), cells("H1 I1")}};
        const DeducedBoard deduced = chartAfter(rules, beside, turns << "B2");
        QCOMPARE(deduced.wrecks, std::vector<Cells>{cells("H1 I1")});
        QCOMPARE(deduced.border.cells(), cells("G1 J1 G2 H2 I2 J2"));
        QCOMPARE(deduced.misses.cells(), cells("A1 B1"));
    }

    void aSalvoWithNoHitIsAllMisses() {
        const DeducedBoard deduced = chartAfter(rulesFrom("{'preset':'salvo','ships':[2]}"),
                                                {{cells("A1 B1")}}, {"C3 D4", "A1 E5"});
        QCOMPARE(deduced.misses.cells(), cells("C3 D4"));
        QVERIFY(deduced.hits.empty());
    }

    void surplusShotsCountAgainstNobody() {
        const Rules rules =
            rulesFrom("{'width':4,'height':4,'ships':[4,1],'shots':6,'extraShot':false}");
        GameRecord record = gameWith(rules, {{cells("A1 B1 C1 D1"), cells("D4")}});
        record.moves = {{0, MoveKind::Fire, cells("A1 B1 C1 D1 A3 B3")},
                        {1, MoveKind::Fire, cells("A2 B2 C2 D2 A3 B3")},
                        {0, MoveKind::Fire, cells("A4 B4 C3 D3 A2 B2")},
                        {1, MoveKind::Fire, cells("A4 B4 C4 C3 D3 A1")},
                        {0, MoveKind::Fire, cells("C2 D2 C4 D4")}};
        const Summary summary = summarise(replay(record).view({}), 0);
        QCOMPARE(summary.shots, 14);
        QCOMPARE(summary.hits, 5);
        QCOMPARE(summary.sunk, 2);
    }

    void theExpectedLengthOfADutchmanGameIsNearTheRealOne() {
        const Rules rules = rulesFrom("{'preset':'flying-dutchman','size':10}");
        constexpr int games = 30;
        int shots = 0;
        for (int seed = 0; seed < games; ++seed) {
            GameRecord record = placedGame(rules, seed);
            playOut(record, Level::Mate, [](const Game&) { return true; });
            shots += countOf(replay(record).turns());
        }
        QCOMPARE_LT(std::abs(shots / (2 * games) - expectedDutchmanShots(rules)), 20);
        QCOMPARE(expectedDutchmanShots(rulesFrom("{'preset':'flying-dutchman'}")), 300);
    }
};

QTEST_GUILESS_MAIN(TestDeduction)
#include "test_deduction.moc"
