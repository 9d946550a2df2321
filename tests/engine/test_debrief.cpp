#include "cli/reviewing.h"
#include "engine/arena/arena.h"
#include "engine/coach/appraisal.h"
#include "record/saved_game.h"
#include "rules/presets.h"
#include "support/pupils.h"
#include "support/samples.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

Review reviewOfSample(const QString& name) {
    return reviewOf(SavedGame::load(dataPath("faults/" + name + ".seabattle")), OddsEffort::Quick);
}

/// Player 0 fires at classicFleet(), after both have missed at `misses`.
GameRecord classicGameOf(const QString& misses, const Cells& hits) {
    GameRecord record = classicGame();
    for (const Cell cell : cells(misses)) {
        for (const int player : {0, 1})
            record.moves.push_back({player, MoveKind::Fire, {cell}});
    }
    for (const Cell cell : hits)
        record.moves.push_back({0, MoveKind::Fire, {cell}});
    return record;
}

Debrief debriefOf(const GameRecord& record, int player = 0) {
    return debriefOf(record.rules, replay(record).turns(), player);
}

} // namespace

class TestDebrief : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void starsMeanTheSameUnderAnyRules_data() {
        QTest::addColumn<int>("preset");
        QTest::newRow("classic") << 0;
        QTest::newRow("Milton Bradley") << 1;
        QTest::newRow("mines") << 3;
    }

    void starsMeanTheSameUnderAnyRules() {
        QFETCH(int, preset);
        const Rules& rules = presets()[preset].at(10);
        constexpr int games = 25;
        int stars = 0;
        for (const Level level : {Level::Cadet, Level::Mate, Level::Captain}) {
            ++stars;
            int right = 0;
            for (int seed = 0; seed < games; ++seed) {
                const Game game = playedGame(rules, {level, Level::Mate}, seed % 2, seed);
                right += debriefOf(rules, game.turns(), 0).stars == stars ? 1 : 0;
            }
            QCOMPARE_GE(right, games * 4 / 5);
        }
    }

    void starsNeedAGamePlayedOut() {
        for (const char* misses : {"E6", "E6 G7 I8 F8 D8 B7 H6 J7 E2 G3 C6 I5"}) {
            GameRecord record = classicGameOf(misses, {});
            record.moves.push_back({0, MoveKind::Resign});
            for (const int player : {0, 1}) {
                const Debrief debrief = debriefOf(record, player);
                QVERIFY(debrief.skill && !debrief.stars && !debrief.aim);
            }
        }
        // Sunk after a single shot of their own.
        QVERIFY(!debriefOf(classicGameOf("E6", decksOf(classicFleet())), 1).stars);
    }

    void aGameWithNoMissEarnsEveryStarButLuckIsNoAim() {
        const Debrief debrief = debriefOf(classicGameOf({}, decksOf(classicFleet())));
        QCOMPARE(debrief.stars, 3);
        QVERIFY(!debrief.tip);
        QCOMPARE_LT(*debrief.aim, 2);
    }

    void aTipNamesOnlyWhatTheReviewCountsAsALoss() {
        Random random(8);
        int tips = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Rules rules = randomRules(random);
            const Game game = playedGame(rules, {Level::CabinBoy, Level::Cadet}, 0, seed);
            const Review review = reviewOf(rules, game.turns(), OddsEffort::Quick);
            const auto tip = review.debriefs[0].tip;
            QVERIFY(review.debriefs[0] == debriefOf(rules, game.turns(), 0));
            tips += tip ? 1 : 0;
            for (const int turn : tip ? tip->turns : std::vector<int>())
                QVERIFY(std::ranges::any_of(review.shotsOf(turn), [](const ReviewedShot& shot) {
                    return shot.grade >= Grade::Doubtful;
                }));
        }
        QCOMPARE_GT(tips, 10);
    }

    void captainsOwnMovesGetNoTip() {
        const GameRecord record = SavedGame::load(dataPath("faults/tip-contradicts.seabattle"));
        for (const int player : {0, 1}) {
            const Debrief debrief = debriefOf(record, player);
            QVERIFY(!debrief.tip);
            QCOMPARE(debrief.stars, 3);
        }
    }

    void aPupilsHabitIsNamedAndCostsWhatIsPromised_data() {
        using enum Tip::Kind;
        QTest::addColumn<int>("preset");
        QTest::addColumn<Tip::Kind>("habit");
        QTest::newRow("classic, leaves hits") << 0 << LeftWounded;
        QTest::newRow("classic, any side") << 0 << WrongSide;
        QTest::newRow("classic, borders") << 0 << TooClose;
        QTest::newRow("classic, no plan") << 0 << Cramped;
        QTest::newRow("touching, leaves hits") << 1 << LeftWounded;
        QTest::newRow("touching, any side") << 1 << WrongSide;
        QTest::newRow("touching, gaps") << 1 << NoRoom;
        QTest::newRow("touching, no plan") << 1 << Cramped;
    }

    void aPupilsHabitIsNamedAndCostsWhatIsPromised() {
        QFETCH(int, preset);
        QFETCH(Tip::Kind, habit);
        const Tuition tuition(habit, presets()[preset].at(10), 80);
        QCOMPARE_GT(tuition.named, 0.9);
        QCOMPARE_GT(tuition.promised, 2);
        QCOMPARE_LT(std::abs(tuition.promised - tuition.saved),
                    0.2 * tuition.promised + 2.5 * tuition.error);
    }

    void aFleetThatLostTheGameIsBlamed() {
        const QJsonValue players = reviewAsJson(reviewOfSample("better-fleet")).value("players");
        QCOMPARE(players[0]["tip"]["kind"], "placement");
        QCOMPARE_GT(players[0]["tip"]["shots"].toDouble(), 15);
        QVERIFY(players[0]["stars"].isDouble());
        QVERIFY(players[1]["tip"]["kind"] != "placement");
    }

    void equalCellsGetEqualGrades() {
        QCOMPARE_GT(*reviewOfSample("captain-skill-65").skill[0], 97);
        // A board that is its own mirror image, late enough for Captain to play it out.
        const Rules rules =
            rulesFrom("{'width':7,'height':7,'ships':[3,2],'touching':'any','report':'named'}");
        for (const Events& seen : {Events{}, Events{Shot{0, at("D4")}}}) {
            const auto worthAt = [&](int row, int column) {
                return *appraise(rules, seen, {{row, column}}).worth.front();
            };
            for (int row = 0; row < 3; ++row) {
                for (int column = 0; column < 7; ++column)
                    QCOMPARE_LT(std::abs(worthAt(row, column) - worthAt(6 - row, 6 - column)),
                                1e-6);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestDebrief)
#include "test_debrief.moc"
