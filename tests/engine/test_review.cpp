#include "cli/reviewing.h"
#include "engine/arena/arena.h"
#include "engine/coach/appraisal.h"
#include "engine/coach/hint.h"
#include "engine/coach/lesson.h"
#include "engine/coach/rating.h"
#include "engine/odds/effort.h"
#include "rules/presets.h"
#include "rules/shapes.h"
#include "support/samples.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Player 0 fires at classicFleet(), and player 1 answers each miss with one of their own.
std::vector<Turn> turnsOfShots(const Rules& rules, const Fleet& fleet, const QString& shots) {
    Game game = replay(gameWith(rules, fleet));
    Cells water = cells("J10 J9 J8 I10 I9 I8 H8 G8 F8");
    for (const Cell cell : cells(shots)) {
        if (game.pending()->player == 1 && !game.apply({1, MoveKind::Fire, {water.back()}}))
            water.pop_back();
        if (game.apply({0, MoveKind::Fire, {cell}}))
            qFatal("the shot was refused");
    }
    return game.turns();
}

Review reviewOfShots(const Rules& rules, const Fleet& fleet, const QString& shots) {
    return reviewOf(rules, turnsOfShots(rules, fleet, shots), OddsEffort::Quick);
}

double errorOf(const QJsonValue& figure) {
    return figure["standardError"].toDouble();
}
double meanOf(const QJsonValue& figure) {
    return figure["mean"].toDouble();
}

} // namespace

class TestReview : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLessonNamesTheWorstHabit_data() {
        QTest::addColumn<QString>("shots");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("cell");
        using enum Lesson::Kind;
        QTest::newRow("a hit left")
            << "B1 E5 G7 C9 J1 A10" << static_cast<int>(LeftWounded) << "B1";
        QTest::newRow("a border") << "A1 B1 C1 D2" << static_cast<int>(TooClose) << "D2";
        QTest::newRow("a gap") << "I1 J2 J1" << static_cast<int>(NoRoom) << "J1";
        QTest::newRow("a corner") << "A10 J1" << static_cast<int>(Cramped) << "J1";
    }

    void theLessonNamesTheWorstHabit() {
        QFETCH(QString, shots);
        QFETCH(int, kind);
        QFETCH(QString, cell);
        const Rules rules{.ships = {3, 2}};
        const auto lesson =
            lessonOf(rules, turnsOfShots(rules, {{cells("A1 B1 C1"), cells("A4 A5")}}, shots), 0);
        QVERIFY(lesson);
        QCOMPARE(static_cast<int>(lesson->kind), kind);
        QCOMPARE(Cells{lesson->cell}, cells(cell));
    }

    void eachChanceIsTheOddsJustBeforeTheShot() {
        Random random(5);
        for (int seed = 0; seed < 25; ++seed) {
            const Rules rules = seed == 0 ? rulesFrom("{'width':7,'height':6,'ships':[3,2,1,1]}")
                                          : randomRules(random);
            const Game game = playedGame(rules, {Level::Cadet, Level::Mate}, 0, seed);
            const Review review = reviewOf(rules, game.turns(), OddsEffort::Quick);
            std::array<Events, 2> seen;
            auto shot = review.shots.begin();
            for (const Turn& turn : game.turns()) {
                for (const Event& event : turn.events) {
                    Events& before = seen[boardOf(event)];
                    const Odds odds = oddsOf(rules, before, OddsEffort::Quick).value();
                    for (const Cell cell : isFire(event) ? cellsOf(event) : Cells()) {
                        QVERIFY(shot->cell == cell && shot->board == boardOf(event));
                        QCOMPARE(shot->exact, odds.layouts.has_value());
                        if (shot->believable)
                            QCOMPARE_LE(std::abs(shot->chance - odds.chance[cell]),
                                        shot->exact ? 0 : odds.error + Odds::mostError);
                        ++shot;
                    }
                    if (weaponOf(event))
                        QCOMPARE((shot++)->weapon, weaponOf(event));
                    before.push_back(event);
                }
            }
            QVERIFY(shot == review.shots.end());
            QCOMPARE(skillOf(rules, game.turns(), 1), review.skill[1]);
        }
    }

    void reviewsAreCalibrated_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::newRow("outline") << QByteArray("'ships':[3,2,2,1]");
        QTest::newRow("named") << QByteArray(
            "'ships':[4,3,2],'touching':'any','report':'named','extraShot':false");
        QTest::newRow("salvo") << QByteArray(
            "'ships':[3,2,2],'shots':'ships','report':'summary','extraShot':false");
    }

    void reviewsAreCalibrated() {
        QFETCH(QByteArray, options);
        const QJsonObject figures = calibrateReviews(
            rulesFrom("{'width':7,'height':6," + options + "}"), 90, 1, OddsEffort::Quick);
        QVERIFY(std::abs(meanOf(figures["luck"])) < 3 * errorOf(figures["luck"]));
        QVERIFY(meanOf(figures["cadet"]) + 3 < meanOf(figures["mate"]));
        QVERIFY(meanOf(figures["mate"]) + 3 < meanOf(figures["captain"]));
        QVERIFY(meanOf(figures["captain"]) > 98);
        int checked = 0;
        for (const QJsonValue band : figures["bands"].toArray()) {
            if (band["hit"]["count"].toInt() >= 200 && ++checked > 0)
                QVERIFY(std::abs(meanOf(band["hit"]) - band["chance"].toDouble()) <=
                        3.5 * errorOf(band["hit"]) + 0.01);
        }
        QVERIFY(checked >= 3);
    }

    void aShotAtAProvablyEmptyCellIsABlunder_data() {
        using enum Emptiness::Reason;
        QTest::addColumn<QString>("shots");
        QTest::addColumn<int>("reason");
        QTest::newRow("border") << "A10 B9" << static_cast<int>(TooClose);
        QTest::newRow("corner of a hit") << "C3 B4" << static_cast<int>(TooClose);
        QTest::newRow("no room") << "A10 C10 E10 G10 I1 J2 J1" << static_cast<int>(NoRoom);
    }

    void aShotAtAProvablyEmptyCellIsABlunder() {
        QFETCH(QString, shots);
        const Review review = reviewOfShots({}, classicFleet(), shots);
        QCOMPARE(review.shots.back().grade, Grade::Blunder);
        QTEST(static_cast<int>(review.shots.back().proof.reason), "reason");
        QCOMPARE(review.costliest({0}).front().cell, cells(shots).back());
    }

    void aGradeDoesNotDependOnHowTheShotCameOut() {
        const Rules rules = rulesFrom("{'ships':[3]}");
        for (const char* shots : {"E5 E6", "E5 A1"}) {
            const ReviewedShot down =
                reviewOfShots(rules, {{cells("E5 E6 E7")}}, shots).shots.back();
            const ReviewedShot across =
                reviewOfShots(rules, {{cells("E5 F5 G5")}}, shots).shots.back();
            QVERIFY(down.worth == across.worth && down.chance == across.chance);
            QCOMPARE(down.grade, down.cell == at("E6") ? Grade::Best : Grade::Blunder);
        }
    }

    void aSalvosSurplusCountsAgainstNobody() {
        const Rules rules = rulesFrom(
            "{'width':4,'height':4,'ships':[4],'shots':8,'extraShot':false,'report':'named'}");
        GameRecord record = gameWith(rules, {{cells("A1 B1 C1 D1")}});
        record.moves = {{0, MoveKind::Fire, cells("A1 B1 A4 B4 C4 D4 A3 B3")},
                        {1, MoveKind::Fire, cells("A2 B2 C2 D2 A3 B3 C3 D3")},
                        {0, MoveKind::Fire, cells("A2 B2 C2 D2 C3 D3 C1 D1")}};
        const Review review = reviewOf(rules, replay(record).turns(), OddsEffort::Quick);
        QCOMPARE(std::ranges::count(review.shots, Grade::Blunder, &ReviewedShot::grade), 0);
        const std::vector<ReviewedShot> last = review.shotsOf(2);
        QCOMPARE(std::ranges::count(last, Grade::Forced, &ReviewedShot::grade), 6);
    }

    void aReviewMadeInPartsIsTheSame() {
        const Rules rules = rulesFrom("{'width':6,'height':6,'ships':[3,2,1],'mines':1}");
        const std::vector<Turn> turns =
            playedGame(rules, {Level::Cadet, Level::Mate}, 0, 1).turns();
        Reviewer reviewer(rules, turns, OddsEffort::Quick);
        int parts = 0;
        for (; !reviewer.finished(); ++parts)
            reviewer.advance([] { return true; }, {});
        QCOMPARE_GE(parts, countOf(turns) / 2);
        QCOMPARE(reviewAsJson(reviewer.soFar()),
                 reviewAsJson(reviewOf(rules, turns, OddsEffort::Quick)));
    }

    void oddsThatCannotTellGradeNothing() {
        const Rules rules = rulesFrom("{'shapes':'bent'}");
        Odds odds = oddsOf(rules, {}, OddsEffort::Quick).value();
        QVERIFY(appraise(rules, {}, cells("A1"), odds).worth.front());
        odds.error = 0.04;
        QVERIFY(!appraise(rules, {}, cells("A1"), odds).worth.front());
    }

    void aHitThatNoOddsForetoldIsNoLuck() {
        const Rules rules{
            .width = 26, .height = 26, .ships = std::vector(60, 8), .touching = Touching::Any};
        const Review review =
            reviewOf(rules, {{.events = {Shot{1, at("M13"), Result::Hit}}}}, OddsEffort::Quick);
        QVERIFY(!review.shots.front().believable);
        QCOMPARE(review.luck(0), 0.0);
        QCOMPARE(reviewAsJson(review).value("shots")[0]["believable"], QJsonValue(false));
    }

    void aFirstGuessPrefersShipsPackedInACorner() {
        const Rules rules = rulesFrom("{'ships':[4,3]}");
        const auto guess = [&](const char* first, const char* second) {
            return shareMoreExposed(rules, toLayout({{cells(first), cells(second)}}),
                                    [] { return false; }, {});
        };
        QCOMPARE_GT(guess("A1 B1 C1 D1", "A3 A4 A5"), 0.9);
        QCOMPARE_LT(guess("C4 D4 E4 F4", "E8 F8 G8"), 0.25);
    }

    void aReviewCanBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        const Game game = playedGame({}, {Level::Cadet, Level::Cadet}, 0, 1);
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 reviewOf({}, game.turns(), OddsEffort::Usual, stop.get_token()));
    }

    void aHintGivesATrueReason() {
        const Rules rules = rulesFrom("{'ships':[4,3,2]}");
        const auto hintAfter = [&](const Events& seen) {
            return hintFor(rules, seen, 1, oddsOf(rules, seen).value());
        };
        const Hint first = hintAfter({});
        QCOMPARE(first.reason, Hint::Reason::Diagonals);
        const CellSet lines = first.lines[0] | first.lines[1];
        QVERIFY(lines.contains(first.cells.front()) && lines.size() <= rules.area() / first.decks);
        const auto places = *placesFor(shapesOf(first.decks, rules.shapes), rules, {}, 1000);
        QVERIFY(std::ranges::all_of(places, [&](const Hull& place) { return place.meets(lines); }));
        const Hint wounded = hintAfter({Shot{0, at("D4"), Result::Hit}});
        QCOMPARE(wounded.reason, Hint::Reason::Wounded);
        QCOMPARE(wounded.lit, CellSet(cells("D4")));
        const Hint sure = hintAfter({Shot{0, at("A1"), Result::Hit}, Shot{0, at("B1")}});
        QCOMPARE(sure.cells, cells("A2"));
        QCOMPARE(sure.reason, Hint::Reason::Certain);
    }

    void theLinesOfAHintCrossAShipOfThatLength() {
        int promises = 0;
        for (int seed = 0; seed < 12; ++seed) {
            const Rules& rules = presets()[seed % 2].at(10);
            const Game game = playedGame(rules, {Level::Cadet, Level::CabinBoy}, 0, seed);
            const Layout layout = game.view({}).waters[1]->layout();
            Events seen;
            for (const Event& event : game.view({}).eventsOn(1)) {
                const Hint hint = hintFor(rules, seen, 1, oddsOf(rules, seen).value());
                seen.push_back(event);
                if (hint.reason != Hint::Reason::Diagonals)
                    continue;
                ++promises;
                QVERIFY(std::ranges::any_of(layout, [&](const Piece& ship) {
                    return ship.decks == hint.decks &&
                           Hull(ship.cells).meets(hint.lines[0] | hint.lines[1]);
                }));
            }
        }
        QCOMPARE_GT(promises, 50);
    }

    void bordersInACornerGiveLessAway() {
        const Rules rules = rulesFrom("{'ships':[4,1]}");
        QCOMPARE(waterGivenAway(rules, toLayout({{cells("A1 B1 C1 D1"), cells("J10")}})).size(), 6);
        QCOMPARE(waterGivenAway(rules, toLayout({{cells("C4 D4 E4 F4"), cells("J10")}})).size(),
                 14);
    }
};

QTEST_GUILESS_MAIN(TestReview)
#include "test_review.moc"
