#include "record/saved_game.h"
#include "session/new_games.h"
#include "storage/household.h"
#include "support/samples.h"
#include "voyage/judging.h"
#include "voyage/setting_out.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// A ship lies on C3 and D3, and C3 was hit before the person came.
Stars starsAfter(const QString& shots, Goal goal) {
    GameRecord record = SavedGame::load(dataPath("version1/mission.seabattle"));
    record.moves.resize(1);
    record.errand->goals[1] = goal;
    for (const Cell cell : cells(shots))
        record.moves.push_back({0, MoveKind::Fire, {cell}});
    return judge(*record.errand, replay(record).view({}), Level::Cadet).stars;
}

} // namespace

class TestVoyage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoStarsNeverAskForTheSameNumberOfMoves() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto goals = setOut(missions().front(), seed, {}).errand->goals;
            QVERIFY(goals[1].number > goals[2].number);
        }
    }
    void theMissionsAreSound() {
        using enum Goal::Kind;
        QCOMPARE(countOf(missions()), islandCount * missionsOnIsland);
        for (const Mission& mission : missions()) {
            const int index = mission.index();
            QVERIFY2(
                findMission(mission.id) == &mission &&
                    !checkRules(mission.kind == Mission::Kind::Puzzle ? Rules() : mission.rules),
                mission.id);
            QVERIFY2(index == 0 || mission.kind != missions()[index - 1].kind, mission.id);
            QVERIFY2((index + 1) % missionsOnIsland != 0 || mission.kind == Mission::Kind::Duel,
                     mission.id);
            QVERIFY2(contains(std::array{Finish, Sink, Win}, mission.goals[0].kind), mission.id);
            const QByteArrayList rows = QByteArray(mission.sketch).split(' ');
            QVERIFY2(std::ranges::all_of(
                         rows, [&](const QByteArray& row) { return row.size() == rows.size(); }),
                     mission.id);
            if (mission.kind == Mission::Kind::Puzzle || mission.rules.area() > 100)
                continue;
            const GameRecord record = setOut(mission, 1);
            QVERIFY2(SavedGame::read(SavedGame::write(record)) == record &&
                         replay(record).pending(),
                     mission.id);
        }
    }

    void inAHuntNobodyFiresBack() {
        const Game game = replay(SavedGame::load(dataPath("version1/mission.seabattle")));
        QCOMPARE(countOf(game.turns()), 3);
        QCOMPARE(game.pending()->player, 0);
    }

    void aStarIsGivenOnItsTermsAlone() {
        using enum Goal::Kind;
        QCOMPARE(starsAfter("C2 B3 D3", {.kind = Moves, .number = 3}), Stars("111"));
        QCOMPARE(starsAfter("C2 B3 C4 D3", {.kind = Moves, .number = 3}), Stars("101"));
        QCOMPARE(starsAfter("A1 D3", {.kind = Moves, .number = 3}), Stars("011"));
        QCOMPARE(starsAfter("D3", {SureShot}), Stars("101")); // A lucky guess.
        QCOMPARE(starsAfter("C2", {Win}), Stars());
    }

    void theSureCellIsSureAndNotYetHit() {
        for (int seed = 0; seed < 10; ++seed) {
            GameRecord record = setOut(*findMission("sure-cell"), seed);
            const Events seen = replay(record).view({}).eventsOn(1);
            QVERIFY(
                std::ranges::none_of(seen, [](const Event& event) { return hitsIn(event) > 0; }));
            const Odds odds = oddsOf(record.rules, seen).value();
            Cells decks = decksOf(record.fleets[1]);
            std::ranges::sort(decks, std::greater(), [&](Cell cell) { return odds.chance[cell]; });
            for (const Cell cell : decks)
                record.moves.push_back({0, MoveKind::Fire, {cell}});
            QCOMPARE(judge(*record.errand, replay(record).view({}), Level::Captain).stars,
                     Stars("111"));
        }
    }

    void theDaysHuntIsTheSameForEveryone() {
        const GameRecord ann = recordFor({.day = {2027, 1, 1}}, {"Ann"}, {});
        const GameRecord bob = recordFor({.day = {2027, 1, 1}}, {"Bob"}, {});
        QVERIFY(ann.errand == bob.errand && ann.fleets[1] == challengeOfTheDay({2027, 1, 1}).fleet);
        QVERIFY(ann.errand->goals[2].number > 20 &&
                ann.errand->goals[2].number <= ann.errand->goals[1].number);
    }

    void twoMissionsAreOpenAtATime() {
        Progress progress;
        const auto open = [&] {
            QByteArray signs;
            for (int index = 0; index < 5; ++index)
                signs += progress.isOpen(missions()[index]) ? '+' : '-';
            return signs;
        };
        QCOMPARE(open(), "++---");
        progress.stars[missions()[1].id] = progress.stars[missions()[2].id] = 1;
        QCOMPARE(open(), "++++-");
        QCOMPARE(progress.next().index(), 0);
    }

    void starsAddUpOverTriesCopiesAndMergers() {
        const QTemporaryDir folder;
        const Household home(folder.path());
        const Profile ann{"Ann", {}, PlayerId::fresh()};
        const Profile anna{"Anna", {}, PlayerId::fresh()};
        home.logbookOf(ann.id).note("border", Stars("011"));
        home.logbookOf(ann.id).note("border", Stars("001"));
        home.logbookOf(ann.id).note(QDate(2027, 1, 1), 70);
        home.logbookOf(ann.id).note(QDate(2027, 1, 1), 20);
        home.logbookOf(anna.id).note("border", Stars("101"));
        home.merge(ann.id, anna);
        QCOMPARE(home.logbookOf(anna.id).read().starCount(), 3);
        QCOMPARE(home.logbookOf(anna.id).read().shots.at({2027, 1, 1}), 70);
        home.remove(anna.id);
        QCOMPARE(home.logbookOf(anna.id).read().starCount(), 0);
    }

    void version1Opens() {
        const Progress progress = Logbook(dataPath("version1/deeds")).read();
        QCOMPARE(progress.starsOf(missions().front()), Stars("101"));
        QCOMPARE(progress.shots.at({2027, 1, 1}), 58);
    }
};

QTEST_GUILESS_MAIN(TestVoyage)
#include "test_voyage.moc"
