#include "session/new_games.h"
#include "support/playing.h"
#include "support/window_driver.h"
#include "theme/theme.h"

#include <QApplication>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Player 0 wins a classic game.
void keepWin(WindowDriver& driver, const std::array<Seat, 2>& seats, bool assisted = false) {
    GameRecord record = classicGame();
    record.seats = seats;
    record.assisted = assisted;
    record.moves = {{1, MoveKind::Resign}};
    driver.host().data().history().keep(record);
}

} // namespace

class TestStart : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameLeftBeforeItsFirstShotLeavesNothing() {
        WindowDriver driver;
        for (const bool fired : {false, true}) {
            driver.click("play");
            driver.click("ready");
            QTRY_VERIFY(driver.find("board1") != nullptr && driver.personsDecision());
            if (fired)
                driver.clickOn(1, "E5");
            driver.key(Qt::Key_F2);
            QCOMPARE(driver.find("resume") != nullptr, fired);
        }
    }

    void everyUnfinishedGameSaysWhoseMoveItIs() {
        WindowDriver driver;
        GameRecord record = classicGame();
        record.seats = {Seat{"Ann"}, Seat{"Bob"}};
        driver.openForTwo(record);
        const auto moveAfter = [&](const char* shot) {
            driver.clickOn(1, shot);
            driver.key(Qt::Key_F2);
            return driver.find("resume")->accessibleDescription().section(" · ", 0, 0);
        };
        QCOMPARE(moveAfter("A1"), "Go on: Ann plays next");
        driver.click("resume");
        driver.click("lift");
        QCOMPARE(moveAfter("J9"), "Go on: Bob plays next");
        driver.open(againstComputer(classicGame()));
        QCOMPARE(moveAfter("A1"), "Go on: your move");
        driver.click("allUnfinished");
        driver.click("unfinished1");
        QCOMPARE(driver.game().seats.name(1), "Bob");
    }

    void aListScrollsByFinger() {
        WindowDriver driver({900, 480});
        for (int game = 0; game < 9; ++game) {
            driver.open(againstComputer(classicGame()));
            driver.clickOn(1, "A1");
        }
        driver.key(Qt::Key_F2);
        driver.click("allUnfinished");
        const QWidget* rows = driver.find("unfinished0")->parentWidget();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = driver.dialog()->windowHandle();
        QTest::touchEvent(window, screen.get()).press(0, {200, 300}, window);
        for (int y = 280; y >= 100; y -= 20) {
            QTest::qWait(10);
            QTest::touchEvent(window, screen.get()).move(0, {200, y}, window);
        }
        QTest::touchEvent(window, screen.get()).release(0, {200, 100}, window);
        QTRY_VERIFY(driver.dialog() == nullptr || rows->y() < -100);
        QVERIFY(driver.dialog() != nullptr); // The finger has not opened a game.
    }

    void theDutchmanKeepsTheSizeThatWasChosen() {
        WindowDriver driver;
        driver.click("size1");
        driver.click("flying-dutchman");
        QCOMPARE(driver.preferences().choices().setup.size(), 15);
        QVERIFY(driver.find<QPushButton>("size2")->text().contains("traditional"));
    }

    void medalsComeFromUnaidedWinsInTheHistory() {
        WindowDriver driver;
        keepWin(driver, {Seat{"Ann"}, Seat{.level = Level::Cadet}});
        keepWin(driver, {Seat{"Ann"}, Seat{.level = Level::Mate}});
        keepWin(driver, {Seat{"ANN"}, Seat{.level = Level::Mate}});
        keepWin(driver, {Seat{"Ann"}, Seat{.level = Level::Captain}}, true);
        keepWin(driver, {Seat{"Bob"}, Seat{.level = Level::Admiral}});
        driver.restart();
        QCOMPARE(driver.find("player0")->accessibleDescription(), "Choose a name and a face");
        const QImage bare = driver.find("classic")->grab().toImage();
        driver.name(0, "ann");
        QCOMPARE(driver.find("player0")->accessibleDescription(), "4 wins · 3 medals");
        QVERIFY(driver.find("classic")->grab().toImage() != bare);
        keepWin(driver, {Seat{"Eva"}, Seat{.level = Level::CabinBoy}});
        driver.restart();
        driver.name(0, "Eva");
        QCOMPARE(driver.find("player0")->accessibleDescription(), "1 win · 1 medal");
    }

    void aNameAndAFaceAreChosenOnce() {
        WindowDriver driver;
        driver.click("player0");
        driver.type("Անի");
        driver.click("pirate");
        driver.click("thatIsMe");
        driver.name(0, "Bat");
        driver.restart();
        driver.click("player0");
        const auto* known = driver.find<QListWidget>("known");
        QCOMPARE(known->count(), 2);
        QTest::mouseClick(known->viewport(), Qt::LeftButton, {},
                          known->visualItemRect(known->item(1)).center());
        driver.click("play");
        QCOMPARE(driver.game().seats.name(0), "Անի");
        QCOMPARE(faceOf(driver.game().seats, 0), "pirate");
    }

    void everyoneIsInOneTableWithTheirScores() {
        WindowDriver driver;
        keepWin(driver, {Seat{"Ann"}, Seat{"Bob"}});
        keepWin(driver, {Seat{"Bob"}, Seat{"Ann"}});
        keepWin(driver, {Seat{"bob"}, Seat{"Ann"}});
        driver.click("trophies");
        driver.click("everyone");
        QCOMPARE(driver.find<QTableView>("league")->model()->rowCount(), 3); // You too.
        QCOMPARE(driver.tableText("league", 0, 0), "bob");
        QCOMPARE(driver.tableText("league", 0, 5), "2 : 1");
        QCOMPARE(driver.tableText("league", 1, 4), "1 : 2");
    }

    void todaysFleetDependsOnTheDateAlone() {
        // Players of every version compare their scores, so this code must not change.
        QCOMPARE(challengeOfTheDay({2027, 1, 1}).code(), "066R-Q19M-J48N-173K-DEG4-E96");
        QVERIFY(challengeOfTheDay({2027, 1, 1}).fleet != challengeOfTheDay({2027, 1, 2}).fleet);
        WindowDriver driver;
        const QDate before = QDate::currentDate();
        driver.click("todaysFleet");
        QVERIFY(appears(driver, "goals"));
        QVERIFY(contains(std::array{challengeOfTheDay(before).fleet,
                                    challengeOfTheDay(QDate::currentDate()).fleet},
                         driver.session().record().fleets[1]));
    }

    void backLeadsFromPlacingToTheStart() {
        WindowDriver driver;
        driver.click("play");
        driver.click("back");
        QVERIFY(driver.find("play") != nullptr);
    }

    void textGrowsWithTheWindowAndTheSetting() {
        WindowDriver driver;
        const auto pixels = [&] { return driver.find("play")->font().pixelSize(); };
        const int usual = pixels();
        driver.choose("textSize2");
        QVERIFY(pixels() > usual);
        driver.choose("textSize0");
        QCOMPARE(pixels(), usual);
        driver.window().resize(1920, 1080);
        QTRY_VERIFY(pixels() > usual * 5 / 4);
        driver.key(Qt::Key_F11);
        QVERIFY(driver.window().isFullScreen());
    }

    void tabReachesEveryControlInReadingOrder() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        driver.key(Qt::Key_F2);
        QStringList reached;
        do {
            driver.key(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        } while (reached.back() != "play" && reached.size() < 50);
        QCOMPARE(
            reached.join(' '),
            "resume allUnfinished battle voyage puzzles friends trophies player0 language learn todaysFleet "
            "moreVariants classic milton-bradley salvo mines flying-dutchman opponent4 "
            "opponent0 opponent1 opponent2 opponent3 opponent5 size0 size1 size2 withWeapons options play");
    }
};

QTEST_MAIN(TestStart)
#include "test_start.moc"
