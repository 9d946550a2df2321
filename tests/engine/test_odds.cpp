#include "engine/belief/belief.h"
#include "engine/odds/bitboard_count.h"
#include "engine/odds/effort.h"
#include "engine/odds/layout_tree.h"
#include "engine/odds/profile_count.h"
#include "engine/odds/profile_plan.h"
#include "engine/odds/sampling.h"
#include "rules/presets.h"
#include "rules/shapes.h"
#include "support/samples.h"

#include <QtTest>

#include "engine/odds/small_board.h"
#include <numeric>
#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

bool agrees(const Rules& rules, const Fleet& fleet, const Events& seen) {
    Waters waters(1, fleet);
    return std::ranges::all_of(seen, [&](const Event& event) {
        if (const auto* disclosure = std::get_if<Disclosure>(&event))
            return contains(waters.disclosable(disclosure->mine), disclosure->cell);
        if (const auto* salvo = std::get_if<Salvo>(&event))
            return waters.answerSalvo(salvo->cells) == *salvo;
        if (const auto* echo = std::get_if<Echo>(&event))
            return waters.answerSonar(echo->cell) == *echo;
        if (std::holds_alternative<Launch>(event))
            return true;
        Shot shot = std::get<Shot>(event);
        shot.dying = false;
        return waters.answer(rules, shot.cell) == shot;
    });
}

/// Tries every layout against the referee's own answers.
struct BruteForce {
    BruteForce(const Rules& played, const Events& events)
        : rules(played), seen(events), count(played) {
        Layout layout = emptyLayout(rules);
        place(layout, 0);
    }

    void place(Layout& layout, int next) {
        if (next == countOf(layout)) {
            add(toFleet(layout));
            return;
        }
        Piece& piece = layout[next];
        const auto places = placesFor(shapesOf(piece.decks, rules.shapes), rules,
                                      keepOutFor(rules, layout, piece.kind), 100'000);
        for (const Hull& hull : *places) {
            piece.cells = hull.cells();
            place(layout, next + 1);
        }
        piece.cells.clear();
    }

    void add(Fleet fleet) {
        if (!agrees(rules, fleet, seen))
            return;
        if (rules.report == Report::Outline)
            std::ranges::sort(fleet.ships);
        std::vector<Cells> key = fleet.ships;
        key.push_back(inReadingOrder(fleet.submarines));
        const std::vector<Cells> targets = key;
        key.insert(key.end(), {inReadingOrder(fleet.mines), inReadingOrder(fleet.minesweepers)});
        if (!found.insert(key).second)
            return;
        ++count.total;
        for (const Cells& target : targets) {
            for (const Cell cell : target)
                ++count.cells[cell];
        }
    }

    const Rules& rules;
    const Events& seen;
    Count count;
    std::set<std::vector<Cells>> found;
};

Events seenAfter(const Rules& rules, int moves, int seed) {
    GameRecord record = placedGame(rules, seed);
    playOut(record, Level::Cadet, [&](const Game&) { return countOf(record.moves) < moves; });
    return replay(record).view({}).eventsOn(1);
}

/// Sonars and shots by turns, at random, so that several rings stay open.
Events heardAndSeen(const Rules& rules, int sonars, int seed) {
    Random random(seed);
    Waters waters(1, placedGame(rules, seed).fleets[1]);
    Evidence evidence(rules, {});
    Events seen;
    for (int move = 0; move < 2 * sonars && evidence.tally.decksAfloat > 1; ++move) {
        const Cell cell = random.pick(evidence.unfired().cells());
        evidence.record(seen.emplace_back(move % 2 == 0 ? Event(waters.answer(rules, cell))
                                                        : waters.answerSonar(cell)));
    }
    return seen;
}

/// The largest difference between two sets of odds over the unfired cells.
double worstError(const Evidence& evidence, const CellMap<double>& exact,
                  const Estimate& estimate) {
    double worst = 0;
    for (const Cell cell : evidence.unfired().cells())
        worst = std::max(worst, std::abs(exact[cell] - estimate.cells[cell] / estimate.total));
    return worst;
}

} // namespace

class TestOdds : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForceUnderEveryOption_data() {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("seed");
        Random random(1);
        for (int seed = 0; seed < 200;) {
            Rules rules = randomRules(random);
            rules.width = 4 + seed % 2;
            rules.height = 4;
            double layouts = 1;
            for (const Piece& piece : emptyLayout(rules))
                layouts *=
                    countOf(*placesFor(shapesOf(piece.decks, rules.shapes), rules, {}, 100'000));
            if (layouts < 60'000 && !rules.relocation && !checkRules(rules) && ++seed > 0)
                QTest::addRow("%d", seed) << rules << seed;
        }
    }
    void agreesWithBruteForceUnderEveryOption() {
        QFETCH(Rules, rules);
        QFETCH(int, seed);
        const Events seen = seenAfter(rules, seed % 14, seed);
        const Count truth = BruteForce(rules, seen).count;
        const Odds odds = oddsOf(rules, seen).value();
        QCOMPARE(odds.layouts, truth.total);
        for (const Cell cell : CellSet::wholeBoard(rules).cells())
            QCOMPARE(odds.chance[cell],
                     static_cast<double>(truth.cells[cell]) / static_cast<double>(truth.total));
    }

    void echoesAgreeWithBruteForce_data() {
        QTest::addColumn<Rules>("rules");
        for (const QByteArray options :
             {"'ships':[3,1,1]", "'ships':[3,2],'touching':'any','report':'named'",
              "'ships':[2,2],'touching':'corners','report':'sunk-named'",
              "'ships':[2],'mines':1,'submarines':1", "'ships':[3,1],'shapes':'bent'"})
            QTest::newRow(options)
                << rulesFrom("{'width':6,'height':5,'sonars':9," + options + '}');
    }
    void echoesAgreeWithBruteForce() {
        QFETCH(Rules, rules);
        std::size_t mostRings = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const Events seen = heardAndSeen(rules, 1 + seed % 4 * 2, seed);
            const Count truth = BruteForce(rules, seen).count;
            const Odds odds = oddsOf(rules, seen).value();
            QCOMPARE(odds.layouts, truth.total);
            for (const Cell cell : CellSet::wholeBoard(rules).cells())
                QCOMPARE(odds.chance[cell],
                         static_cast<double>(truth.cells[cell]) / static_cast<double>(truth.total));
            const Evidence evidence(rules, seen);
            QCOMPARE(LayoutTree(evidence, ShipCandidates(evidence), {}).count(1'000'000)->total,
                     truth.total);
            mostRings = std::max(mostRings, evidence.openRings().size());
        }
        QCOMPARE_GE(mostRings, 3U);
    }

    void estimatesHeedTheRings_data() {
        QTest::addColumn<int>("sonars");
        QTest::newRow("{'sonars':9}") << 3;
        QTest::newRow("{'sonars':9,'width':9,'height':9,'ships':[3,2,1,1,1]}") << 7;
        QTest::newRow("{'sonars':9,'preset':'milton-bradley'}") << 3;
        QTest::newRow("{'sonars':9,'width':7,'height':7,'ships':[3,2],'mines':1,'submarines':1}")
            << 4;
        QTest::newRow("{'sonars':9,'width':7,'height':7,'ships':[4,3],'shapes':'bent'}") << 4;
    }
    void estimatesHeedTheRings() {
        QFETCH(int, sonars);
        const Rules rules = rulesFrom(QTest::currentDataTag());
        for (int seed = 0; seed < 2; ++seed) {
            const Events seen = heardAndSeen(rules, sonars, seed);
            const Odds exact = oddsOf(rules, seen, OddsEffort::ForExact).value();
            QVERIFY(exact.layouts);
            const Evidence evidence(rules, seen);
            LayoutTree tree(evidence, ShipCandidates(evidence), {});
            const Sample walked = sampleByChains(tree, 0.02, 60'000'000, {});
            QCOMPARE_LE(walked.error, Odds::mostError);
            QCOMPARE_LE(worstError(evidence, exact.chance, walked.estimate), Odds::mostError);
            Random random(1);
            QCOMPARE_LE(worstError(evidence, exact.chance, tree.sample(10'000'000, random)), 0.04);
        }
    }

    void aSonarSpeaksOfADutchmanUntilItsNextHit() {
        const Rules rules = withWeapons(dutchmanGame().rules);
        Events seen{Shot{1, at("A1"), Result::Hit}, Echo{1, at("J10"), 2}};
        const Odds heard = oddsOf(rules, seen).value();
        double onRing = 0;
        for (const Cell cell : cells("H8 I8 J8 H9 H10"))
            onRing += heard.chance[cell];
        QCOMPARE_GE(onRing, 1);
        QCOMPARE(heard.chance[at("I9")], 0);
        QCOMPARE_LT(heard.chance[at("B2")], 1e-5);
        seen.emplace_back(Shot{1, at("H8"), Result::Hit});
        QCOMPARE_GT(oddsOf(rules, seen)->chance[at("I9")], 0.01);
    }

    void fiveCrowdedShipsAgreeWithBruteForce() {
        const Rules rules{.width = 4,
                          .height = 4,
                          .ships = {4, 3, 3, 3, 2},
                          .touching = Touching::Any,
                          .report = Report::SunkNamed};
        for (const Events& seen :
             {Events(), Events{Shot{.board = 1, .cell = at("B2"), .result = Result::Hit}}}) {
            const Evidence evidence(rules, seen);
            const Count count = countByBitboards(evidence, ShipCandidates(evidence), {}).value();
            const Count truth = BruteForce(rules, seen).count;
            QCOMPARE(count.total, truth.total);
            QCOMPARE(count.cells.values(), truth.cells.values());
        }
    }

    void aFoldedCountAgreesWithTheSamePositionOnItsSide() {
        const Rules rules{.width = 7, .height = 7, .ships = {4, 3, 2, 2, 1, 1}};
        const Evidence level(rules, {Shot{.cell = at("B3")}, Shot{.cell = at("F3")}});
        const Evidence turned(rules, {Shot{.cell = at("C2")}, Shot{.cell = at("C6")}});
        QVERIFY(ProfilePlan::makeFolded(level));
        QVERIFY(!ProfilePlan::makeFolded(turned));
        const Count folded = countByProfile(level, {}).value();
        const Count whole = countByProfile(turned, {}).value();
        QCOMPARE(folded.total, whole.total);
        for (const Cell cell : CellSet::wholeBoard(rules).cells()) {
            const std::uint64_t expected = whole.cells[{cell.column, cell.row}];
            QCOMPARE(folded.cells[cell], expected);
            QCOMPARE(countRowByProfile(level, cell.row, {})->cells[cell], expected);
        }
    }

    void samplingConvergesOnTheExactOdds_data() {
        QTest::addColumn<int>("moves");
        QTest::newRow("{}") << 30;
        QTest::newRow("{'preset':'milton-bradley','report':'sunk-named'}") << 40;
        QTest::newRow("{'preset':'salvo'}") << 6;
        QTest::newRow("{'width':6,'height':6,'ships':[3,2],'mines':1,'submarines':1}") << 8;
        QTest::newRow("{'width':7,'height':7,'ships':[4,3],'shapes':'bent'}") << 10;
        QTest::newRow("{'preset':'flying-dutchman','size':10}") << 8;
    }
    void samplingConvergesOnTheExactOdds() {
        QFETCH(int, moves);
        const Rules rules = rulesFrom(QTest::currentDataTag());
        const Events seen = seenAfter(rules, moves, 3);
        const Odds exact = oddsOf(rules, seen, OddsEffort::ForExact).value();
        const Evidence evidence(rules, seen);
        LayoutTree tree(evidence, ShipCandidates(evidence), {});
        Random random(1);
        const double rough = worstError(evidence, exact.chance, tree.sample(100'000, random));
        const Estimate fine = tree.sample(10'000'000, random);
        QCOMPARE_LT(worstError(evidence, exact.chance, fine), std::min(rough / 3, 0.015));
        QCOMPARE_LT(std::abs(fine.total / static_cast<double>(exact.layouts.value()) - 1), 0.03);
    }

    void chainsAgreeWithTheExactOddsOfCrowdedBoards_data() {
        QTest::addColumn<int>("moves");
        QTest::newRow("{'width':7,'height':7}") << 0;
        QTest::newRow("{'width':8,'height':7}") << 9;
        QTest::newRow("{'ships':[5,4,4,3,3,3,2,2,2,2,1,1,1,1,1]}") << 60;
        QTest::newRow("{'width':6,'height':6,'ships':[3,2,2,1],'mines':3,'submarines':1}") << 6;
        QTest::newRow("{'width':6,'height':6,'ships':[4,3,3,2,2],'touching':'corners'}") << 4;
        QTest::newRow("{'width':6,'height':5,'ships':[4,3,3,2],'shapes':'bent'}") << 4;
        QTest::newRow("{'width':5,'height':5,'ships':[4,3,3],'shapes':'free'}") << 4;
        QTest::newRow("{'preset':'salvo','width':7,'height':7}") << 4;
    }
    void chainsAgreeWithTheExactOddsOfCrowdedBoards() {
        QFETCH(int, moves);
        const Rules rules = rulesFrom(QTest::currentDataTag());
        const Events seen = seenAfter(rules, moves, 3);
        const Odds exact = oddsOf(rules, seen, OddsEffort::ForExact).value();
        QVERIFY(exact.layouts);
        const Evidence evidence(rules, seen);
        const Sample sample = sampleByChains(LayoutTree(evidence, ShipCandidates(evidence), {}),
                                             0.02, 30'000'000, {});
        QCOMPARE_LE(sample.error, Odds::mostError);
        QCOMPARE_LE(worstError(evidence, exact.chance, sample.estimate), Odds::mostError);
    }

    void drawsOnASmallBoardAgreeWithTheExactOdds() {
        Random random(2);
        int compared = 0;
        for (int seed = 0; seed < 120; ++seed) {
            const Rules rules =
                seed < 6
                    ? rulesFrom(
                          "{'width':5,'height':5,'ships':[7,1],'shapes':'free','touching':'any'}")
                    : randomRules(random);
            const Events seen = rules.relocation ? Events() : seenAfter(rules, seed % 16, seed);
            const Odds exact =
                oddsOf(rules, seen, seed < 6 ? OddsEffort::ForExact : OddsEffort::Quick).value();
            const Evidence evidence(rules, seen);
            const auto sample =
                detail::sampleSmallBoard({evidence, ShipCandidates(evidence)}, 0.02);
            if (!exact.layouts || !sample || sample->error > Odds::mostError)
                continue;
            ++compared;
            QCOMPARE_LE(worstError(evidence, exact.chance, sample->estimate), 1.4 * sample->error);
            QCOMPARE_LT(std::abs(sample->estimate.total / static_cast<double>(*exact.layouts) - 1),
                        0.08);
        }
        QCOMPARE_GT(compared, 80);
    }

    void chainsThatAreStuckSaySo() {
        const Rules rules = rulesFrom("{'preset':'salvo','width':5,'height':5}");
        const Events seen = seenAfter(rules, 2, 3);
        const Evidence evidence(rules, seen);
        const Sample sample =
            sampleByChains(LayoutTree(evidence, ShipCandidates(evidence), {}), 0.02, 3'000'000, {});
        QCOMPARE_GT(sample.error, Odds::mostError);
        QCOMPARE_LE(worstError(evidence, oddsOf(rules, seen)->chance, sample.estimate),
                    sample.error);
    }

    void captainsBeliefIsCloseToTheExactOdds() {
        for (const char* json : {"{}", "{'preset':'milton-bradley'}",
                                 "{'preset':'milton-bradley','report':'sunk-named'}"}) {
            const Rules rules = rulesFrom(json);
            for (int seed = 0; seed < 4; ++seed) {
                const Events seen = seenAfter(rules, 36, seed);
                const Evidence evidence(rules, seen);
                const ShipGroups groups = ShipGroups::of(evidence).value();
                Estimate estimate(rules);
                estimate.total = 1;
                estimate.cells = chancesIn(groups, weigh(groups, {}, beliefRounds));
                QCOMPARE_LT(worstError(evidence, oddsOf(rules, seen)->chance, estimate), 0.08);
            }
        }
    }

    void aHitDutchmanMayHaveStayedOrFled() {
        const Rules rules = findPreset("flying-dutchman")->at(10);
        const Odds odds = oddsOf(rules, {Shot{.cell = at("E5"), .result = Result::Hit}}).value();
        QVERIFY(!odds.layouts);
        QCOMPARE(odds.chance[at("E5")], 1.0);
        QCOMPARE_GT(odds.chance[at("E6")], 2 * odds.chance[at("I9")]);
        QCOMPARE_GT(odds.chance[at("J10")], 0.0);
        QCOMPARE(std::accumulate(odds.chance.values().begin(), odds.chance.values().end(), 0.0),
                 5.0);
    }

    void aDutchmanThatHasStayedIsExpectedToStayAgain() {
        const Rules rules = findPreset("flying-dutchman")->at(10);
        const auto chanceBesideTheLastOf = [&](const char* hits) {
            Events seen;
            for (const Cell cell : cells(hits))
                seen.emplace_back(Shot{.cell = cell, .result = Result::Hit});
            return oddsOf(rules, seen).value().chance[at("E6")];
        };
        QCOMPARE_GT(chanceBesideTheLastOf("C5 D5 E5"), 2 * chanceBesideTheLastOf("A1 J10 E5"));
    }

    void anEstimateIsZeroOnlyOnProof() {
        const Rules rules = findPreset("salvo")->at(20);
        const Events seen = seenAfter(rules, 8, 2);
        const Odds odds = oddsOf(rules, seen).value();
        QVERIFY(!odds.layouts);
        const Evidence evidence(rules, seen);
        const ShipCandidates candidates(evidence);
        CellSet reach;
        for (int ship = 0; ship < countOf(rules.ships); ++ship)
            reach |= candidates.reach(ship);
        for (const Cell cell : CellSet::wholeBoard(rules).cells())
            QCOMPARE(odds.chance[cell] > 0, reach.contains(cell));
    }

    void inconsistencyIsProvedBySearch() {
        // Either ship fits in what is left of the board, but not both.
        const Rules rules{.width = 4, .height = 4, .ships = {3, 3}, .touching = Touching::Any};
        Events seen;
        for (const Cell cell :
             (CellSet::wholeBoard(rules) - CellSet(cells("A2 B2 C2 D2 B1 B3"))).cells())
            seen.emplace_back(Shot{.cell = cell});
        QVERIFY(!oddsOf(rules, seen));
        seen.erase(seen.begin(), seen.begin() + 3);
        QVERIFY(oddsOf(rules, seen));
    }

    void everyLongJobCanBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        for (const char* json : {"{}", "{'preset':'milton-bradley'}", "{'size':20}"})
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, oddsOf(rulesFrom(json), {}, OddsEffort::ForExact, stop.get_token()));
        Random random(1);
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 placeFleet({}, Level::Admiral, random, stop.get_token()));
    }
};

QTEST_GUILESS_MAIN(TestOdds)
#include "test_odds.moc"
