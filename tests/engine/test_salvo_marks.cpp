#include "engine/arena/arena.h"
#include "engine/deduction/salvo_marks.h"
#include "engine/deduction/ship_candidates.h"
#include "record/saved_game.h"
#include "rules/presets.h"
#include "support/samples.h"
#include <QtTest>
#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// False if the odds are not exact.
bool compareWithOdds(const DeducedBoard& board, const Events& seen) {
    const Odds odds = oddsOf(board.evidence.rules, seen, OddsEffort::Quick).value();
    if (!odds.layouts)
        return false;
    CellSet reach;
    for (const auto& places : board.places) {
        for (const Hull& place : places.value())
            place.addTo(reach);
    }
    for (const Cell cell : CellSet::wholeBoard(board.evidence.rules).cells()) {
        const bool fired = board.evidence.tally.fired.contains(cell);
        if (board.hits.contains(cell) != (fired && odds.chance[cell] == 1) ||
            board.misses.contains(cell) != (fired && odds.chance[cell] == 0) ||
            reach.contains(cell) != (odds.chance[cell] > 0))
            QTest::qFail("a mark differs from the odds", __FILE__, __LINE__);
    }
    return true;
}

} // namespace

class TestSalvoMarks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoardOfQuestionMarksIsWorkedOut() {
        const GameRecord record =
            SavedGame::load(dataPath("faults/salvo-question-marks.seabattle"));
        const Events seen = replay(record).view({}).eventsOn(1);
        const DeducedBoard board = workOutSalvos({record.rules, seen});
        QVERIFY(compareWithOdds(board, seen));
        QCOMPARE_GE((board.misses - DeducedBoard(record.rules, seen).misses).size(), 7);
    }

    void marksAreTrueAndAsFullAsExactOdds_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<int>("games");
        QTest::newRow("10×10") << QByteArray("{'preset':'salvo'}") << 12;
        QTest::newRow("15×15") << QByteArray("{'preset':'salvo','size':15}") << 1;
        QTest::newRow("touching") << QByteArray("{'preset':'salvo','touching':'any'}") << 6;
        QTest::newRow("bent") << QByteArray("{'preset':'salvo','shapes':'bent','ships':[4,3,2]}")
                              << 4;
    }

    void marksAreTrueAndAsFullAsExactOdds() {
        QFETCH(QByteArray, options);
        QFETCH(int, games);
        const Rules rules = rulesFrom(options);
        int exact = 0;
        for (int seed = 0; seed < games; ++seed) {
            const PlayerView end =
                playedGame(rules, {Level::Cadet, Level::CabinBoy}, 0, seed).view({});
            const Layout& layout = end.waters[1]->layout();
            const CellSet decks(decksOf(toFleet(layout)));
            Events seen;
            for (const Event& event : end.eventsOn(1)) {
                seen.push_back(event);
                const DeducedBoard board = workOutSalvos({rules, seen});
                QVERIFY((board.hits - decks).empty() && (board.misses & decks).empty());
                for (int ship = 0; ship < countOf(layout); ++ship)
                    QVERIFY(contains(*board.places[ship], Hull(layout[ship].cells)));
                exact += compareWithOdds(board, seen) ? 1 : 0;
            }
        }
        QCOMPARE_GE(exact, games);
    }

    void aShipKeepsExactlyThePlacesOfSomeLayout() {
        const Rules rules = rulesFrom("{'preset':'salvo','width':6,'height':5,'ships':[3,2,2]}");
        for (int seed = 0; seed < 15; ++seed) {
            Events seen =
                playedGame(rules, {Level::Cadet, Level::Cadet}, 0, seed).view({}).eventsOn(1);
            seen.resize(std::min(countOf(seen), 3));
            const Evidence evidence(rules, seen);
            const ShipCandidates all(evidence);
            std::array<std::set<Cells>, 3> used;
            for (const Hull& a : *all.of(0)) {
                for (const Hull& b : *all.of(1)) {
                    for (const Hull& c : *all.of(2)) {
                        const Fleet fleet{{a.cells(), b.cells(), c.cells()}};
                        for (int ship = 0; ship < 3 && !checkFleet(rules, fleet); ++ship)
                            used[ship].insert(fleet.ships[ship]);
                    }
                }
            }
            const DeducedBoard board = workOutSalvos(evidence);
            for (int ship = 0; ship < 3; ++ship)
                QCOMPARE(board.places[ship]->size(), used[ship].size());
        }
    }

    void answersThatCannotBeTrueProveNothing() {
        const Rules rules = rulesFrom("{'preset':'salvo'}");
        const DeducedBoard board = workOutSalvos({rules, {Salvo{1, cells("A1 J10"), {0, 0}}}});
        QVERIFY(board.hits.empty() && board.misses.empty() && board.places.empty());
    }
};

QTEST_GUILESS_MAIN(TestSalvoMarks)
#include "test_salvo_marks.moc"
