#include "support/window_driver.h"

#include "session/new_games.h"

#include <QAbstractButton>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

bool showsAFleet(WindowDriver& driver) {
    return std::ranges::any_of(
        driver.window().findChildren<BoardWidget*>(), [](const BoardWidget* board) {
            return board->isVisible() &&
                   std::ranges::any_of(board->picture().figures, [](const Figure& figure) {
                       return figure.look != Look::Sunk;
                   });
        });
}

QImage pictureOf(const GameRecord& record) {
    WindowDriver driver;
    if (record.hotSeat())
        driver.openForTwo(record);
    else
        driver.open(record);
    driver.moveTo({5, 100});
    return driver.picture();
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
            WindowDriver driver;
            driver.openForTwo(dutchmanGame());
            driver.clickOn(1, "C5");
            QVERIFY(!showsAFleet(driver));
            driver.click("lift");
            QVERIFY(showsAFleet(driver));
            driver.click(choice);
            if (driver.find("ready") != nullptr)
                driver.click("ready");
            QVERIFY(driver.find("board1") == nullptr);
            driver.click("lift");
            driver.moveTo({5, 100});
            pictures.push_back(driver.picture());
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    void curtainsSurroundPlacing() {
        WindowDriver driver;
        driver.open({});
        for (int player = 0; player < 2; ++player) {
            QVERIFY(driver.find("board") == nullptr);
            driver.click("lift");
            QVERIFY(!showsAFleet(driver));
            driver.click("shuffle");
            driver.click("ready");
        }
        QVERIFY(driver.find("board0") == nullptr);
        driver.click("lift");
        QVERIFY(driver.find("board0") != nullptr && !showsAFleet(driver));
    }

    void aPeekShowsOneFleetBetweenTwoCurtains() {
        WindowDriver driver;
        driver.openForTwo(classicGame());
        driver.click("peek");
        driver.click("decline");
        QVERIFY(driver.find("board0") != nullptr && !showsAFleet(driver));
        driver.click("peek");
        driver.click("lift");
        QCOMPARE(driver.board("board0").picture().figures.size(), 10U);
        QVERIFY(driver.board("board1").picture().figures.empty());
        driver.clickOn(1, "A1");
        QVERIFY(driver.view().turns.empty());
        driver.click("endPeek");
        QVERIFY(driver.find("board0") == nullptr);
        driver.click("lift");
        QVERIFY(!showsAFleet(driver));
    }

    void theCursorForgetsAPrivateView() {
        WindowDriver driver;
        driver.openForTwo(classicGame());
        driver.click("peek");
        driver.click("lift");
        driver.moveTo(driver.pointOf(at("F5"), "board0"));
        driver.key(Qt::Key_F8);
        driver.click("lift");
        QCOMPARE(driver.board("board0").cursorCell(), at("A1"));
    }

    void aSecondEnterDoesNotLiftTheCurtain() {
        WindowDriver driver;
        driver.openForTwo(dutchmanGame());
        driver.type("c5");
        driver.key(Qt::Key_Return, {}, 2);
        QVERIFY(!showsAFleet(driver));
        driver.key(Qt::Key_F12);
        QVERIFY(showsAFleet(driver));
    }

    void noKeyOfOrdinaryPlayOpensASecret() {
        WindowDriver driver;
        driver.openFile(dataPath("faults/hot-seat-dutchman.seabattle"));
        QTest::qWait(500); // No timer may be what protects it.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right})
            driver.key(key);
        bool seen = false;
        driver.hold(Qt::Key_Return, {}, 12, [&] {
            QTest::qWait(50);
            seen = seen || showsAFleet(driver);
        });
        QVERIFY(!seen);
        QCOMPARE(driver.personsDecision(), (Decision{1, Must::Relocate, 4}));
        for (const Qt::Key first :
             {Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Down, Qt::Key_F8, Qt::Key_Escape}) {
            for (const Qt::Key second : {Qt::Key_Return, Qt::Key_Space}) {
                driver.key(first);
                driver.key(second);
                driver.key(second, Qt::ControlModifier);
                QVERIFY(!showsAFleet(driver));
            }
        }
    }

    void oneEnterNeverFiresForBoth_data() {
        QTest::addColumn<bool>("held");
        QTest::addColumn<bool>("paper");
        for (const bool paper : {false, true}) {
            QTest::addRow("held, paper %d", int{paper}) << true << paper;
            QTest::addRow("hammered, paper %d", int{paper}) << false << paper;
        }
    }

    void oneEnterNeverFiresForBoth() {
        QFETCH(bool, held);
        QFETCH(bool, paper);
        WindowDriver driver;
        if (paper)
            driver.open(onPaper({}));
        else
            driver.openForTwo(classicGame());
        driver.moveTo(driver.pointOf(at("J7"), "board0")); // The mouse rests on the next target.
        driver.key(Qt::Key_Down, {}, 2);
        if (held)
            driver.hold(Qt::Key_Return);
        else
            driver.key(Qt::Key_Return, {}, 6);
        QCOMPARE(driver.session().record().moves.size(), 1U);
    }

    void aHeldKeyDecidesOnceButArrowsRepeat() {
        WindowDriver driver;
        driver.open(againstComputer(
            gameWith(rulesFrom("{'preset':'salvo','ships':[5]}"), {{cells("A1 B1 C1 D1 E1")}})));
        driver.hold(Qt::Key_Right, {}, 3);
        driver.hold(Qt::Key_Return, {}, 3);
        QCOMPARE(driver.board("board1").picture().marks.at(Mark::Picked).cells(), cells("D1"));
        driver.hold(Qt::Key_F6, {}, 3);
        QVERIFY(driver.find<QAbstractButton>("odds")->isChecked());
    }

    void noClickOfOrdinaryPlayLandsOnTheCurtainsButton_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(960, 600), {1360, 780}, {1920, 1080}, {960, 1200}})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void noClickOfOrdinaryPlayLandsOnTheCurtainsButton() {
        QFETCH(QSize, size);
        WindowDriver driver(size);
        const auto inWindow = [&](const QWidget* widget) {
            return QRect(widget->mapTo(&driver.window(), QPoint()), widget->size());
        };
        QRegion clickable;
        const auto noteControls = [&] {
            for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr)
                    clickable += inWindow(widget);
            }
        };
        driver.open({});
        driver.click("lift");
        noteControls();
        GameRecord record =
            gameWith(rulesFrom("{'preset':'flying-dutchman'}"), dutchmanGame().fleets[0]);
        record.seats[1].name = QString(longestName, 'W');
        driver.openForTwo(record);
        noteControls();
        driver.clickOn(1, "C5");
        QVERIFY(!clickable.intersects(inWindow(driver.find("lift"))));
    }

    void escapeHidesAPeekAndTheLogKeepsIt() {
        WindowDriver driver;
        driver.openForTwo(classicGame());
        driver.key(Qt::Key_F8);
        driver.key(Qt::Key_F12);
        QVERIFY(showsAFleet(driver));
        driver.key(Qt::Key_Escape);
        QVERIFY(!showsAFleet(driver));
        driver.restart();
        driver.click("resume");
        driver.click("lift");
        QCOMPARE(driver.tableText("log", 0, 0) + ": " + driver.tableText("log", 0, 2),
                 "Player 1: a peek at their own fleet");
    }

    void aResumedHotSeatGameShowsNoFleet() {
        WindowDriver driver;
        driver.openForTwo(dutchmanGame());
        driver.clickOn(1, "C5");
        driver.click("lift");
        driver.restart();
        driver.click("resume");
        QVERIFY(driver.find("lift") != nullptr && !showsAFleet(driver));
    }
};

QTEST_MAIN(TestSecrecy)
#include "test_secrecy.moc"
