#include "board/cell_words.h"
#include "board/puzzle_painter.h"
#include "puzzle/maker.h"
#include "puzzle/solver.h"
#include "puzzles/puzzle_screen.h"
#include "support/playing.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Its ships are A1 to A3, C4 and D4, and D1.
Puzzle tinyPuzzle() {
    return {{3, 2, 1}, {2, 1, 1, 2}, {3, 0, 1, 2}, {{at("D1"), Given::Boat}}};
}

const SavedPuzzle& shown(WindowDriver& driver) {
    return driver.find<PuzzleScreen>({})->puzzle();
}

Drawing drawn(WindowDriver& driver) {
    return shown(driver).working.drawing();
}

bool hintComes(WindowDriver& driver) {
    driver.key(Qt::Key_F5);
    return appears(driver, "goOn");
}

} // namespace

class TestPuzzlePlay : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMouseDrawsAndShipsBecomeWhole() {
        WindowDriver driver;
        QVERIFY(!openPuzzle(driver, tinyPuzzle()).empty());
        BoardWidget& board = driver.board();
        driver.click(
            board.mapTo(&driver.window(), countBoxOf({Line::Column, 1}, board.grid()).center()));
        QVERIFY(drawn(driver).water == CellSet(cells("B1 B2 B3 B4")));
        driver.drag(driver.pointOf(at("A1")), driver.pointOf(at("A3")));
        QCOMPARE(countOf(board.picture().figures), 2);
        QVERIFY(
            CellWords::of(board.picture(), board.labels(), at("A4")).contains("column has 3 of 3"));
        driver.click(driver.pointOf(at("C2")));
        QVERIFY(board.picture().has(Mark::Touching, at("C2")));
        driver.click("undo");
        driver.click(driver.pointOf(at("D1")));
        driver.drag(driver.pointOf(at("C4")), driver.pointOf(at("D4")));
        QCOMPARE(driver.text("speechTitle"), "Solved!");
    }

    void theKeyboardDoesItAll() {
        WindowDriver driver;
        openPuzzle(driver, tinyPuzzle());
        driver.key(Qt::Key_Up, {}, 4);
        driver.key(Qt::Key_Left, {}, 4);
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_F8);
        driver.key(Qt::Key_Right, Qt::ControlModifier);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Space);
        QVERIFY(drawn(driver) == Drawing({CellSet(cells("A1 D1")), CellSet(cells("B1 C1 A2"))}));
        driver.key(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(drawn(driver).water.empty() && drawn(driver).ship.contains(at("A1")));
        driver.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(drawn(driver).water.size(), 2);
        driver.key(Qt::Key_F2);
        QVERIFY(driver.find("todaysPuzzle") != nullptr);
    }

    void aHintTellsWhereThenWhyThenTheMove() {
        WindowDriver driver;
        openPuzzle(driver, tinyPuzzle());
        QVERIFY(hintComes(driver));
        QCOMPARE(driver.text("speechTitle"), "Look at column B.");
        QVERIFY(driver.find("speech") == nullptr);
        driver.click("goOn");
        QCOMPARE(driver.text("speech"), "Its number is 0, so it has no ship at all.");
        driver.click("goOn");
        QVERIFY(drawn(driver).water.empty());
        driver.click("goOn");
        QVERIFY(drawn(driver).water == CellSet(cells("B1 B2 B3 B4")));
        QCOMPARE(shown(driver).hints, 1);
    }

    void aHintFirstTellsOfAMistake() {
        WindowDriver driver;
        openPuzzle(driver, tinyPuzzle());
        for (const Cell cell : cells("A1 A4 A2"))
            driver.click(driver.pointOf(cell));
        QVERIFY(hintComes(driver));
        QCOMPARE(driver.text("speechTitle"), "Something that you drew is wrong.");
        driver.click("goOn");
        QVERIFY(drawn(driver).ship == CellSet(cells("A1 D1")));
    }

    void followingTheHintsSolvesAHardOne() {
        WindowDriver driver;
        const CellSet ships = openPuzzle(driver, makePuzzle(6, Difficulty::Hard, 3));
        for (int step = 0; step < 60 && !shown(driver).solved; ++step) {
            QVERIFY(hintComes(driver));
            for (const Drawing before = drawn(driver); drawn(driver) == before;)
                driver.click("goOn");
        }
        QVERIFY(shown(driver).solved && drawn(driver).ship == ships);
    }

    void aPuzzleOutlivesAKillAndCountsOnceSolved() {
        WindowDriver driver;
        driver.click("puzzles");
        driver.click("easy");
        QVERIFY(appears(driver, "penShip"));
        QCOMPARE(shown(driver).size(), 6);
        driver.click(driver.pointOf(
            *(solve(shown(driver).working.puzzle).found.front() - drawn(driver).ship).nth(0)));
        const Working before = shown(driver).working;
        finishBriefWork();
        driver.restart();
        driver.click("puzzles");
        QVERIFY(appears(driver, "unfinishedPuzzle"));
        driver.click("unfinishedPuzzle");
        QVERIFY(appears(driver, "penShip") && shown(driver).working == before);
        solveByHand(driver);
        QVERIFY(driver.text("speech").endsWith("with no hint."));
        driver.click("back");
        QTRY_VERIFY(driver.find("easy")->accessibleDescription().contains("Best time"));
        driver.click("trophies");
        QTRY_VERIFY(driver.find("shelf")->accessibleDescription().contains("Easy: 1"));
    }

    void aPuzzleThatIsCopiedInIsChecked() {
        WindowDriver driver;
        driver.click("puzzles");
        driver.click("ownPuzzle");
        driver.fill("shipLengths", "1, 1");
        driver.fill("rowCounts", "101");
        driver.fill("columnCounts", "1 0 2");
        QTRY_VERIFY(driver.text("verdict").contains("The numbers of the columns add up to 3."));
        driver.fill("columnCounts", "1 0 1");
        QTRY_VERIFY(driver.text("verdict").contains("more than one answer"));
        QVERIFY(!driver.find("playOwn")->isEnabled());
        BoardWidget& board = driver.board("ownBoard");
        QTest::mouseClick(driver.dialog()->windowHandle(), Qt::LeftButton, {},
                          board.mapTo(driver.dialog(), board.grid().rectOf(at("A1")).center()));
        QTRY_COMPARE(driver.text("verdict"), "This puzzle has just one answer.");
    }

    void aTeacherGetsPagesAndOneOfAnswers() {
        WindowDriver driver;
        driver.click("puzzles");
        driver.click("printPuzzles");
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Return);
        QVERIFY(appears(driver, "savePdf"));
        driver.fill("players", "3");
        driver.click("savePdf");
        driver.giveFile(driver.path("puzzles"));
        QVERIFY(contentsOf(driver.path("puzzles.pdf")).contains("/Count 4"));
    }
};

QTEST_MAIN(TestPuzzlePlay)
#include "test_puzzle_play.moc"
