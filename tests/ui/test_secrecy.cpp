#include "support/desk.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

bool showsAFleet(Desk& desk) {
    return std::ranges::any_of(
        desk.window().findChildren<BoardWidget*>(), [](const BoardWidget* board) {
            return board->isVisible() &&
                   std::ranges::any_of(board->picture().figures, [](const Figure& figure) {
                       return figure.look != Look::Sunk;
                   });
        });
}

QImage pictureOf(const GameRecord& record) {
    Desk desk;
    if (record.hotSeat())
        desk.openForTwo(record);
    else
        desk.open(record);
    desk.moveTo({5, 100});
    return desk.picture();
}

GameRecord dutchmen() {
    return gameWith(rulesFrom("{'preset':'flying-dutchman','size':10}"),
                    {{cells("A5 B5 C5 D5 E5")}});
}

} // namespace

class TestSecrecy : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSameHistoryGivesTheSamePixels() {
        int compared = 0;
        for (int seed = 0; compared < 12; ++seed) {
            Random random(seed);
            GameRecord record = placedGame(randomRules(random), seed);
            playOut(record, Level::Cadet, [&](const Game& game) {
                return record.moves.size() < 4 ||
                       (game.pending() &&
                        game.pending() != Decision{0, Must::Fire, game.pending()->count});
            });
            const Game game = replay(record);
            record.seats[1].level = seed % 2 == 0 ? std::optional(Level::Mate) : std::nullopt;
            if (const auto twin = twinOf(record, random); twin && game.pending()) {
                QCOMPARE(pictureOf(*twin), pictureOf(record));
                ++compared;
            }
        }
    }

    void nothingTellsWhichShotOfASalvoHit() {
        GameRecord record = againstComputer(
            gameWith(rulesFrom("{'preset':'salvo','ships':[5]}"), {{cells("A1 B1 C1 D1 E1")}}));
        record.moves = {{0, MoveKind::Fire, cells("A1 E5 J10")},
                        {1, MoveKind::Fire, cells("A7 B8 C9")}};
        GameRecord other = record;
        other.fleets[1] = {{cells("J6 J7 J8 J9 J10")}};
        QCOMPARE(pictureOf(other), pictureOf(record));
    }

    void nothingTellsWhetherTheDutchmanMoved() {
        std::vector<QImage> pictures;
        for (const char* choice : {"stay", "flee"}) {
            Desk desk;
            desk.openForTwo(dutchmen());
            desk.clickOn(1, "C5");
            QVERIFY(!showsAFleet(desk));
            desk.click("lift");
            QVERIFY(showsAFleet(desk));
            desk.click(choice);
            QVERIFY(desk.find("board1") == nullptr);
            desk.click("lift");
            desk.moveTo({5, 100});
            pictures.push_back(desk.picture());
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    void curtainsSurroundPlacing() {
        Desk desk;
        desk.open({});
        for (int player = 0; player < 2; ++player) {
            QVERIFY(desk.find("board") == nullptr);
            desk.click("lift");
            QVERIFY(!showsAFleet(desk));
            desk.click("shuffle");
            desk.click("ready");
        }
        QVERIFY(desk.find("board0") == nullptr);
        desk.click("lift");
        QVERIFY(desk.find("board0") != nullptr && !showsAFleet(desk));
    }

    void aPeekShowsOneFleetBetweenTwoCurtains() {
        Desk desk;
        desk.openForTwo(classicGame());
        desk.click("peek");
        desk.click("decline");
        QVERIFY(desk.find("board0") != nullptr && !showsAFleet(desk));
        desk.click("peek");
        desk.click("lift");
        QCOMPARE(desk.board("board0").picture().figures.size(), 10U);
        QVERIFY(desk.board("board1").picture().figures.empty());
        desk.clickOn(1, "A1");
        QVERIFY(desk.session().view().turns.empty());
        desk.click("endPeek");
        QVERIFY(desk.find("board0") == nullptr);
        desk.click("lift");
        QVERIFY(!showsAFleet(desk));
    }

    void theCursorForgetsAPrivateView() {
        Desk desk;
        desk.openForTwo(classicGame());
        desk.click("peek");
        desk.click("lift");
        desk.moveTo(desk.pointOf(at("F5"), "board0"));
        desk.key(Qt::Key_F8);
        desk.click("lift");
        QCOMPARE(desk.board("board0").cursorCell(), at("A1"));
    }

    void aSecondEnterDoesNotLiftTheCurtain() {
        Desk desk;
        desk.openForTwo(dutchmen());
        desk.type("c5");
        desk.key(Qt::Key_Return, {}, 2);
        QVERIFY(!showsAFleet(desk));
        QTRY_VERIFY((desk.key(Qt::Key_Return), showsAFleet(desk)));
    }

    void aResumedHotSeatGameShowsNoFleet() {
        Desk desk;
        desk.openForTwo(dutchmen());
        desk.clickOn(1, "C5");
        desk.click("lift");
        desk.restart();
        desk.click("resume");
        QVERIFY(desk.find("lift") != nullptr && !showsAFleet(desk));
    }
};

QTEST_MAIN(TestSecrecy)
#include "test_secrecy.moc"
