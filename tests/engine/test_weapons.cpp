#include "engine/arena/arena.h"
#include "engine/coach/hint.h"
#include "engine/coach/review.h"
#include "engine/coach/summary.h"
#include "engine/players/computer.h"
#include "record/challenge.h"
#include "rules/presets.h"
#include "storage/history_entry.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// The turns of player 0, who makes all these moves on the classic fleet.
std::vector<Turn> turnsOfAttacks(const std::vector<Move>& attacks) {
    GameRecord record = gameWith(withWeapons({}), classicFleet());
    Cells misses = cells("A7 B7 C7 D7 E7 F7 G7 H7");
    for (const Move& attack : attacks) {
        if (replay(record).pending()->player == 1) {
            record.moves.push_back({1, MoveKind::Fire, {misses.back()}});
            misses.pop_back();
        }
        record.moves.push_back(attack);
    }
    return replay(record).turns();
}

} // namespace

class TestWeapons : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theUsualStockGoesByTheBoard() {
        const auto stockOf = [](const char* preset, int size) {
            return Stock::of(withWeapons(findPreset(preset)->at(size))).counts;
        };
        QCOMPARE(stockOf("classic", 10), (std::array{5, 1, 1}));
        QCOMPARE(stockOf("milton-bradley", 15), (std::array{10, 3, 2}));
        QCOMPARE(stockOf("mines", 20), (std::array{15, 5, 3}));
        QCOMPARE(stockOf("flying-dutchman", 15), (std::array{15, 0, 0}));
        QCOMPARE(stockOf("salvo", 10), (std::array{0, 0, 0}));
        QCOMPARE(presetOf(withWeapons({})), findPreset("classic"));
        QCOMPARE(presetOf({.sonars = 1}), nullptr);
    }

    void theCabinBoySpendsAllAtOnceAndCaptainKeepsItsSonars() {
        const Game game = playedGame(withWeapons({}), {Level::CabinBoy, Level::Captain}, 0, 1);
        std::array<std::vector<std::optional<Weapon>>, 2> used;
        for (const Turn& turn : game.turns())
            used[turn.player].push_back(weaponOf(turn.events.front()));
        QCOMPARE(std::ranges::find(used[0], std::optional<Weapon>()) - used[0].begin(), 7);
        QVERIFY(contains(used[1], Weapon::Sonar));
        QCOMPARE_GT(std::ranges::find(used[1], Weapon::Sonar) - used[1].begin(), 8);
    }

    void aHintSaysWhyAWeaponOrARing() {
        const Rules rules{.ships = {1}, .sonars = 2};
        const Hint listen = hintFor(rules, {}, 1, oddsOf(rules, {}).value());
        QCOMPARE(listen.weapon, Weapon::Sonar);
        QCOMPARE(listen.bestShot, 0.01);

        const Events seen{Echo{1, at("A1"), 1}};
        const Hint fire = hintFor(rules, seen, 1, oddsOf(rules, seen).value());
        QCOMPARE(fire.reason, Hint::Reason::Heard);
        QCOMPARE(fire.lit, CellSet(cells("B1 A2 B2")));
        QVERIFY(fire.lit.contains(fire.cells.front()));
    }

    void theReviewGradesAWeaponByItsTimeAndPlace() {
        const Rules rules = withWeapons({});
        const auto first = [&](const Move& move) {
            return reviewOf(rules, turnsOfAttacks({move}), OddsEffort::Quick);
        };
        const Review early = first({0, MoveKind::Sonar, cells("E5")});
        QVERIFY(early.turns[0].weapon->tooSoon);
        QCOMPARE(early.shotsOf(0).at(0).grade, Grade::Mistake);
        const Review corner = first({0, MoveKind::Bomb, cells("A1")});
        QVERIFY(!corner.turns[0].weapon->better.empty() && !corner.turns[0].weapon->tooSoon);
        QCOMPARE(corner.shots.size(), 5U);
        QCOMPARE(corner.turns[0].hits[0], 2);

        const Game game = playedGame(rules, {Level::Captain, Level::Captain}, 0, 2);
        int weapons = 0;
        for (const ReviewedShot& shot : reviewOf(rules, game.turns(), OddsEffort::Quick).shots) {
            weapons += shot.weapon ? 1 : 0;
            QVERIFY(!shot.weapon || shot.grade <= Grade::Good);
        }
        QCOMPARE_GT(weapons, 8);
    }

    void aShotIntoQuietWaterIsProvedWasted() {
        const Review review = reviewOf(
            withWeapons({}),
            turnsOfAttacks({{0, MoveKind::Sonar, cells("J8")}, {0, MoveKind::Fire, cells("I8")}}),
            OddsEffort::Quick);
        QCOMPARE(review.shots.back().grade, Grade::Blunder);
        QCOMPARE(review.shots.back().proof.reason, Emptiness::Reason::Quiet);
        QCOMPARE(review.debriefs[0].tip.value().kind, Tip::Kind::Unheeded);
    }

    void aWeaponCountsAsOneShot() {
        const Summary summary =
            summarise({.rules = withWeapons({}),
                       .turns = turnsOfAttacks(
                           {{0, MoveKind::Bomb, cells("B2")}, {0, MoveKind::Sonar, cells("J8")}})},
                      0);
        QCOMPARE((std::array{summary.shots, summary.hits, summary.onTarget}),
                 (std::array{2, 5, 1}));
    }

    void aCodeAndTheHistoryKeepTheWeapons() {
        const Challenge challenge{withWeapons({}), classicFleet()};
        QCOMPARE(Challenge::read(challenge.code()), challenge);
        GameRecord record = gameWith(challenge.rules, challenge.fleet);
        record.moves = {{0, MoveKind::Resign}};
        const auto entry = HistoryEntry::read(HistoryEntry::of("id", record).write()).value();
        QVERIFY(entry.weapons && entry.rules == "classic");
    }
};

QTEST_GUILESS_MAIN(TestWeapons)
#include "test_weapons.moc"
