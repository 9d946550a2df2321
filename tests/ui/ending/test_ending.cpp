#include "support/window_driver.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// In milliseconds. The coach is many times slower under the sanitizers.
constexpr int endingWait = 600'000;

constexpr auto everyDeck = "A1 B1 C1 D1 F1 G1 H1 A3 A4 A5 C3 D3 J3 J4 F5 G5 A10 C10 E10 G10";

/// A classic game against Mate, in which each side has missed at these cells.
GameRecord afterMisses(const QString& misses) {
    GameRecord record = againstComputer(classicGame());
    for (const Cell cell : cells(misses)) {
        for (const int player : {0, 1})
            record.moves.push_back({player, MoveKind::Fire, {cell}});
    }
    return record;
}

} // namespace

class TestEnding : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWinEarnsStarsAMedalOnceAndAPersonalBest() {
        WindowDriver driver;
        const auto win = [&](const QString& misses) {
            GameRecord record = afterMisses(misses);
            record.placingSeed = misses.size(); // Each is another game.
            driver.open(record);
            driver.clickOn(1, everyDeck);
        };
        win("J8 H8");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("shotsTaken"), "22 shots", endingWait);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.find("ending")->accessibleDescription().contains("out of three"), endingWait);
        QVERIFY(driver.find("ending")->accessibleName().startsWith("VICTORY"));
        QVERIFY(driver.find("newMedal") != nullptr && driver.find("confetti") != nullptr);
        win("J8");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("shotsTaken"), "21 shots: your best yet!",
                                  endingWait);
        QVERIFY(driver.find("newMedal") == nullptr);
        win("J8 H8 F8");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("shotsTaken"), "23 shots. Your best is 21.",
                                  endingWait);

        driver.click("otherOpponent");
        QCOMPARE(driver.game().seats.level(1), Level::Captain);
        driver.click("lastFleet");
        driver.click("ready");
        QCOMPARE(driver.session().record().fleets[0], classicFleet());
    }

    void helpEarnsNoMedal() {
        WindowDriver driver;
        driver.open(afterMisses({}));
        driver.key(Qt::Key_F5);
        driver.clickOn(1, everyDeck);
        QVERIFY(driver.find("ending") != nullptr && driver.find("newMedal") == nullptr);
    }

    void aDefeatIsKindAndShowsItsLesson() {
        GameRecord record = afterMisses("J8 H8 F8 D8 J10 A8 J6");
        record.moves.insert(record.moves.begin(), {0, MoveKind::Fire, cells("H1")});
        record.moves.push_back({0, MoveKind::Resign});
        WindowDriver driver;
        driver.open(record);
        QVERIFY(driver.find("ending")->accessibleName().startsWith("GOOD GAME"));
        QVERIFY(driver.find("confetti") == nullptr);
        QCOMPARE(driver.find("otherOpponent")->property("text").toString(), "Easier: Cadet");
        QTRY_COMPARE_WITH_TIMEOUT(
            driver.text("lesson"),
            "After a hit, finish that ship. You left the one at H1. Misses like that cost you about 1 shot.",
            endingWait);
        QVERIFY(driver.find("ending")->accessibleDescription().isEmpty());
        driver.click("showMe");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("news"), "Finish the ship at H1 first.", endingWait);
        QCOMPARE(driver.board("board1").picture().lit, CellSet(cells("H1")));
    }

    void givingUpEarnsNoStarsAndSaysWhy() {
        GameRecord record = afterMisses("E6");
        record.moves.push_back({0, MoveKind::Resign});
        WindowDriver driver;
        driver.open(record);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("lesson").startsWith("Stars are for a whole game"),
                                 endingWait);
        QCOMPARE(driver.find("ending")->accessibleName().trimmed(), "GOOD GAME");
    }

    void aFleetThatLostTheGameIsBlamed() {
        WindowDriver driver;
        driver.openFile(dataPath("faults/better-fleet.seabattle"));
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.text("lesson").startsWith("Your fleet was too easy to find."), endingWait);
        QVERIFY(driver.find("showMe") == nullptr);
    }

    void aSecondTryEndsBesideTheFirst() {
        WindowDriver driver;
        driver.open(afterMisses("J8 H8"));
        driver.clickOn(1, everyDeck);
        QVERIFY(driver.find("tries") == nullptr);
        driver.key(Qt::Key_F9, Qt::ShiftModifier);
        driver.key(Qt::Key_Home);
        driver.click("tryAgain");
        driver.clickOn(1, "A1");
        driver.restart();
        driver.click("resume");
        driver.clickOn(1, QString(everyDeck).mid(3));
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("tries") != nullptr, endingWait);
        QCOMPARE(driver.tableText("tries", 2, 1), "22");
        QCOMPARE(driver.tableText("tries", 2, 2), "20");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("lesson").endsWith("Well played!"), endingWait);
    }

    void twoPeopleGetAnEndingToo() {
        WindowDriver driver;
        driver.openForTwo(classicGame());
        driver.clickOn(1, everyDeck);
        QCOMPARE(driver.text("headline"), "Player 1 wins! Well played, both of you.");
        QVERIFY(driver.find("ending") != nullptr && driver.find("otherOpponent") == nullptr);
    }
};

QTEST_MAIN(TestEnding)
#include "test_ending.moc"
