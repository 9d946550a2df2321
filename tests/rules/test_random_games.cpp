#include "engine/deduction/deduced_board.h"
#include "record/saved_game.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("%d", seed) << seed;
}

GameRecord randomGame(int seed) {
    Random random(seed);
    return placedGame(randomRules(random), seed);
}

Level levelFor(int seed) {
    return static_cast<Level>(seed % 16 < 2 ? 2 + seed % 2 : seed % 2);
}

bool marksAreTrue(const DeducedBoard& deduced, const Fleet& fleet) {
    CellSet decks;
    for (const Cells& ship : fleet.ships)
        decks |= CellSet(ship);
    const CellSet submarines(fleet.submarines);
    return (deduced.hatched() & decks).empty() && (deduced.emptyBorder() & submarines).empty() &&
           std::ranges::all_of(
               deduced.evidence.soundings,
               [&](const Sounding& sounding) { return sounding.holdsFor(decks | submarines); }) &&
           (deduced.misses & (decks | submarines)).empty() && (deduced.hits - decks).empty() &&
           std::ranges::all_of(deduced.wrecks,
                               [&](const Cells& wreck) { return contains(fleet.ships, wreck); });
}

} // namespace

class TestRandomGames : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gamesEndAndNoMarkIsWrong_data() { addSeeds(400); }
    void gamesEndAndNoMarkIsWrong() {
        QFETCH(int, seed);
        GameRecord record = randomGame(seed);
        const Rules& rules = record.rules;
        bool truthful = true;
        playOut(record, levelFor(seed), [&](const Game& game) {
            for (int board = 0; board < 2; ++board) {
                const Events seen = game.view({}).eventsOn(board);
                const DeducedBoard deduced(rules, seen);
                truthful = truthful && mayBeConsistent(rules, seen) &&
                           (rules.relocation ? deduced.border.empty()
                                             : marksAreTrue(deduced, record.fleets[board]));
            }
            return countOf(record.moves) <= 4 * rules.area();
        });
        QVERIFY(truthful);
        QVERIFY(replay(record).outcome());
    }

    void savingAtEveryDecisionChangesNothing_data() { addSeeds(80); }
    void savingAtEveryDecisionChangesNothing() {
        QFETCH(int, seed);
        GameRecord record = randomGame(seed);
        bool same = true;
        playOut(record, levelFor(seed), [&](const Game& game) {
            const GameRecord loaded = SavedGame::read(SavedGame::write(record));
            const Game resumed = replay(loaded);
            same = loaded == record && resumed.view(0) == game.view(0) &&
                   resumed.view(1) == game.view(1);
            return same;
        });
        QVERIFY(same);
    }

    void aHiddenFleetChangesNeitherViewNorMove() {
        int twins = 0;
        for (int seed = 0; seed < 150; ++seed) {
            GameRecord record = randomGame(seed);
            playOut(record, levelFor(seed), [&](const Game& game) {
                return countOf(record.moves) < 2 + seed % 5 ||
                       (game.pending() && game.pending()->player == 1);
            });
            const Game game = replay(record);
            Random random(seed, 1);
            const auto other = game.pending() ? twinOf(record, random) : std::nullopt;
            if (!other)
                continue;
            const Game twin = replay(*other);
            ++twins;
            QVERIFY(twin.view(0) == game.view(0));
            QVERIFY(twin.view({}) == game.view({}));
            for (const Level level : levelsByStrength)
                QVERIFY(decide(twin.view(0), level, seed) == decide(game.view(0), level, seed));
        }
        QVERIFY2(twins > 60, qPrintable(QString::number(twins)));
    }
};

QTEST_GUILESS_MAIN(TestRandomGames)
#include "test_random_games.moc"
