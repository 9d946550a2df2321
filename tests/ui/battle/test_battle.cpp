#include "effects/effect.h"
#include "support/window_driver.h"
#include "widgets/highlight_table.h"

#include "widgets/controls.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

GameRecord salvoGame() {
    return gameWith(rulesFrom("{'preset':'salvo'}"),
                    {{cells("A1 B1 C1 D1 E1"), cells("A3 B3 C3"), cells("H5 H6"), cells("C9 D9")}});
}

Cells marked(WindowDriver& driver, int board, Mark mark) {
    BoardPicture picture = driver.board("board" + QString::number(board)).picture();
    return picture.marks[mark].cells();
}

int turnsOf(WindowDriver& driver) {
    return countOf(driver.view().turns);
}

} // namespace

class TestBattle : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void markedAndSpentCellsCostNothing() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A10");
        QCOMPARE(driver.text("headline"), "Sunk! Fire again.");
        QCOMPARE(marked(driver, 1, Mark::Border), cells("A9 B9 B10"));
        QCOMPARE(marked(driver, 1, Mark::LastShot), cells("A10"));
        driver.clickOn(1, "A10 B9");
        QCOMPARE(turnsOf(driver), 1);
        QVERIFY(driver.text("news").contains("B9"));

        driver.choose("markBorder");
        QVERIFY(marked(driver, 1, Mark::Border).empty());
        driver.clickOn(1, "B9");
        QCOMPARE(marked(driver, 1, Mark::Miss), cells("B9"));
    }

    void aSecondClickOrAClickOutOfTurnFiresNothing() {
        WindowDriver driver;
        driver.choose("reducedMotion");
        driver.choose("pace3");
        driver.open(againstComputer(classicGame()));
        driver.doubleClick(driver.pointOf(at("A1"), "board1"));
        QCOMPARE(turnsOf(driver), 1);
        driver.clickOn(0, "B1");
        driver.clickOn(1, "J10");
        driver.session().stop(); // The computer's turn lasts for the rest of the test.
        driver.clickOn(1, "J9 J8");
        QCOMPARE(driver.view().eventsOn(1).size(), 2U);
        QCOMPARE(driver.text("headline"), "Mate is aiming…");
    }

    void typedCellsFire_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        for (const char* typed : {"б7", "Б-7", "7б"})
            QTest::newRow(typed) << "ru" << typed;
        QTest::newRow("b 7") << "en" << "b 7";
        QTest::newRow("Բ7") << "hy" << "Բ7";
    }
    void typedCellsFire() {
        QFETCH(QString, language);
        QFETCH(QString, typed);
        WindowDriver driver;
        driver.choose("language-" + language);
        driver.open(againstComputer(classicGame()));
        driver.type(typed);
        driver.key(Qt::Key_Return);
        QCOMPARE(marked(driver, 1, Mark::Miss), cells("B7"));
    }

    void theFireButtonAndTheBoxAppearOnTyping() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        QVERIFY(driver.find("fire") == nullptr && driver.find("cell") == nullptr);
        driver.type("b1");
        driver.click("fire");
        QCOMPARE(marked(driver, 1, Mark::Hit), cells("B1"));
    }

    void anAmbiguousLetterGetsAQuestion() {
        WindowDriver driver;
        driver.choose("alphabet1");
        driver.open(againstComputer(classicGame()));
        driver.type("b7");
        driver.key(Qt::Key_Return);
        QCOMPARE(turnsOf(driver), 0);
        QVERIFY(driver.text("news").contains("Б-7 or В-7"));
        driver.click("meaning1");
        QCOMPARE(marked(driver, 1, Mark::Miss), cells("C7"));
    }

    void aCellTypedOverTheQuestionIsTheOneFiredAt() {
        WindowDriver driver;
        driver.choose("language-ru");
        driver.open(againstComputer(classicGame()));
        for (const char* typed : {"e7", "б9"}) {
            driver.type(typed);
            driver.key(Qt::Key_Return);
        }
        QCOMPARE(marked(driver, 1, Mark::Miss), cells("B9"));
    }

    void aCellTypedAtAButtonDoesNotPressIt() {
        WindowDriver driver;
        GameRecord record = againstComputer(classicGame());
        record.moves.push_back({0, MoveKind::Resign});
        driver.open(record);
        QTest::qWait(500); // Past the moment in which a new button is deaf to all keys.
        driver.type("c 5");
        driver.key(Qt::Key_Return);
        QVERIFY(driver.session().over());
        driver.key(Qt::Key_Return);
        QVERIFY(!driver.session().over());
    }

    void aNewThemeLeavesTheLogsPrintAlone() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1 B1");
        driver.click("moves");
        const int pixels = driver.find("log")->font().pixelSize();
        driver.choose("theme2");
        QCOMPARE(driver.find("log")->font().pixelSize(), pixels);
    }

    void theBoardsGetTheRoom_data() {
        QTest::addColumn<QSize>("window");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("least");
        QTest::newRow("usual") << QSize(1360, 780) << 10 << 48;
        QTest::newRow("smallest") << QSize(900, 480) << 20 << 15;
    }

    void theBoardsGetTheRoom() {
        QFETCH(QSize, window);
        QFETCH(int, size);
        QFETCH(int, least);
        WindowDriver driver(window);
        driver.open(againstComputer(placedGame(presets().front().at(size), 1)));
        const auto cell = [&] { return driver.board("board1").grid().cellSize; };
        QCOMPARE_GE(cell(), least);
        QVERIFY(driver.find("log") == nullptr && driver.find("cell") == nullptr);
        driver.click("moves");
        driver.type("a1");
        QVERIFY(driver.find("cell") != nullptr);
        driver.key(Qt::Key_Return);
        QVERIFY(driver.awaitPerson() && driver.find("log") != nullptr);
        driver.click("moves");
        QCOMPARE_GE(cell(), least);
    }

    void aSecondClickOnReadyDoesNothingOnTheNextPage() {
        WindowDriver driver;
        driver.open(againstComputer({.rules = rulesFrom("{'preset':'salvo','report':'named'}")}));
        const QWidget* ready = driver.find("ready");
        // Where the battle page has its Fire button.
        const QPoint point = ready->mapTo(&driver.window(), ready->rect().center());
        driver.click(point);
        QTRY_VERIFY(driver.find("fire") != nullptr);
        const QSignalSpy pressed(driver.find<Button>("fire"), &Button::pressed);
        QCOMPARE(driver.window().childAt(point), driver.find("fire"));
        driver.click(point);
        QVERIFY(pressed.isEmpty());
    }

    void aFingerFiresAndALongPressPencils() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] {
            return QTest::touchEvent(driver.window().windowHandle(), screen.get());
        };
        const QPoint held = driver.pointOf(at("E7"), "board1");
        touch().press(0, held);
        QTRY_COMPARE_WITH_TIMEOUT(marked(driver, 1, Mark::GuessShip), cells("E7"), 60'000);
        touch().release(0, held);
        QVERIFY(driver.view().turns.empty());
        const QPoint tapped = driver.pointOf(at("A1"), "board1");
        touch().press(0, tapped).commit(false);
        touch().release(0, tapped);
        QTRY_COMPARE_WITH_TIMEOUT(marked(driver, 1, Mark::Hit), cells("A1"), 60'000);
    }

    void aKeySaysTheLastCallAgain() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        const auto timesSaid = [&] {
            return std::ranges::count_if(
                driver.window().findChildren<QWidget*>("announcement"),
                [](const QWidget* voice) { return voice->accessibleName().contains("A1"); });
        };
        QTRY_COMPARE(timesSaid(), 1);
        driver.key(Qt::Key_F7, Qt::ControlModifier);
        QCOMPARE(timesSaid(), 2);
    }

    void aSalvoIsPickedChangedAndFired() {
        WindowDriver driver;
        driver.choose("workOutSalvos");
        driver.open(againstComputer(salvoGame()));
        driver.clickOn(1, "A1 B1 J10 J10 A3 E5 F6 G7");
        driver.click("fire");
        QVERIFY(driver.text("news").contains("1 more cell "));
        driver.clickOn(1, "H8 I9");
        const Cells salvo = cells("A1 B1 A3 E5 F6 G7 H8");
        QCOMPARE(marked(driver, 1, Mark::Picked), salvo);
        driver.click("fire");
        QVERIFY(driver.awaitPerson());
        QVERIFY(marked(driver, 1, Mark::Hit).empty() && marked(driver, 1, Mark::Miss).empty());
        QCOMPARE(driver.board("board1").picture().salvoNumbers.at(at("H8")), 1);

        driver.click("moves");
        const auto* table = driver.find<HighlightTable>("log");
        QVERIFY(driver.shipCard(0).contains("5 cells, 2 hits"));
        QVERIFY(driver.shipCard(1).contains("3 cells, 1 hit"));
        driver.moveTo(table->viewport()->mapTo(
            &driver.window(), table->visualRect(table->model()->index(0, 1)).center()));
        QCOMPARE(driver.board("board1").picture().lit.cells(), salvo);

        for (const Mark guess : {Mark::GuessShip, Mark::GuessWater}) {
            driver.click(driver.pointOf(at("B1"), "board1"), Qt::RightButton);
            QCOMPARE(marked(driver, 1, guess), cells("B1"));
        }
    }

    void aSinkingInASalvoIsShownAndOutlastsTheComputersAnswer() {
        WindowDriver driver;
        driver.open(againstComputer(salvoGame()));
        const std::vector<DeducedBoard> before = driver.game().deduced;
        driver.clickOn(1, "H5 H6 J1 J2 F9 F10 A7");
        driver.click("fire");
        QVERIFY(driver.awaitPerson());
        QCOMPARE(turnsOf(driver), 2);
        QVERIFY(driver.text("headline").startsWith("Sunk! Choose"));
        const auto effects =
            effectsOf(driver.view().turns[0].events, false, before, driver.game().deduced);
        QVERIFY(std::ranges::any_of(
            effects, [](const Effect& effect) { return effect.wreck || effect.lost; }));
    }

    void aSalvosSurplusGoesIntoTheBorder() {
        const Rules rules =
            rulesFrom("{'preset':'salvo','width':4,'height':4,'ships':[4,1],'shots':8}");
        GameRecord record = gameWith(rules, {{cells("A1 B1 C1 D1"), cells("D4")}});
        record.moves = {{0, MoveKind::Fire, cells("A1 B1 C1 D1 A3 B3 A4 B4")},
                        {1, MoveKind::Fire, cells("A2 B2 C2 D2 A3 B3 C3 D3")}};
        WindowDriver driver;
        driver.openForTwo(record);
        driver.clickOn(1, "C3 D3 C4 D4");
        driver.click("fire");
        QCOMPARE(driver.view().outcome, Outcome{0});
    }

    void aMineMakesTheShooterDisclose() {
        Fleet fleet = classicFleet();
        fleet.mines = cells("J10");
        WindowDriver driver;
        driver.openForTwo(gameWith(rulesFrom("{'preset':'mines'}"), fleet));
        driver.clickOn(1, "J10");
        driver.click("lift");
        QCOMPARE(marked(driver, 0, Mark::Choice).size(), 20U);
        driver.clickOn(0, "E7");
        QVERIFY(driver.text("news").contains("green frame"));
        driver.clickOn(0, "C3");
        driver.click("lift");
        QCOMPARE(marked(driver, 0, Mark::FlaggedShip), cells("C3"));
        driver.clickOn(0, "C3");
        QCOMPARE(driver.text("headline"), "Hit! Player 2, fire again.");
    }

    void oneDragSweepsARun() {
        WindowDriver driver;
        driver.openForTwo(
            gameWith(rulesFrom("{'preset':'flying-dutchman'}"), {{cells("A5 B5 C5 D5 E5")}}));
        driver.drag(driver.pointOf(at("A1"), "board1"), driver.pointOf(at("F1"), "board1"));
        QCOMPARE(marked(driver, 1, Mark::Queued), cells("B1 C1 D1 E1 F1"));
        driver.clickOn(0, "T20");
        QTRY_COMPARE(marked(driver, 1, Mark::Miss), cells("A1 B1"));
        driver.key(Qt::Key_Escape);
        QVERIFY(marked(driver, 1, Mark::Queued).empty());
    }

    void aRematchInMidGameStartsClean() {
        WindowDriver driver;
        driver.open(againstComputer(salvoGame()));
        driver.click(driver.pointOf(at("J1"), "board1"), Qt::RightButton);
        driver.clickOn(1, "A1 B1 C1 D1 E1 F6 G7");
        driver.click("fire");
        driver.key(Qt::Key_F2, Qt::ShiftModifier);
        QTest::qWait(30);
        QCOMPARE(turnsOf(driver), 0);
        driver.click("ready");
        QVERIFY(driver.awaitPerson());
        const BoardPicture& enemy = driver.board("board1").picture();
        QVERIFY(enemy.figures.empty() && enemy.salvoNumbers.empty());
        QVERIFY(
            std::ranges::all_of(enemy.marks, [](const auto& mark) { return mark.second.empty(); }));
        QCOMPARE(driver.shipCard(0), "battleship, 5 cells");
        QCOMPARE(driver.window().findChild<HighlightTable*>("log")->model()->rowCount(),
                 1); // The computer goes first this time.
        QCOMPARE(driver.game().score, (std::array{0, 0}));
    }

    void resigningEndsTheGameKindly() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QCOMPARE(driver.text("headline"), "Mate wins this time. Good game!");
        QCOMPARE(driver.text("news"), "You gave up.");
        QCOMPARE(driver.board("board1").picture().figures.size(), 10U);
    }

    void everyStateIsDistinctInGreyscale() {
        WindowDriver driver;
        GameRecord record = classicGame();
        record.first = 1;
        for (const Cell cell : cells("G10 C1 E7"))
            record.moves.push_back({1, MoveKind::Fire, {cell}});
        record.moves.insert(record.moves.end(),
                            {{0, MoveKind::Fire, cells("J10")}, {1, MoveKind::Fire, cells("J8")}});
        driver.open(againstComputer(record));
        const QImage grey = driver.picture().convertToFormat(QImage::Format_Grayscale8);
        const BoardWidget& board = driver.board("board0");
        std::vector<QImage> states; // Water, ship, hit, miss, border, sunk.
        for (const Cell cell : cells("C7 B1 C1 E7 G9 G10"))
            states.push_back(grey.copy(
                board.grid().rectOf(cell).translated(board.mapTo(&driver.window(), QPoint()))));
        for (int a = 0; a < countOf(states); ++a) {
            for (int b = 0; b < a; ++b) {
                int different = 0;
                for (int i = 0; i < states[a].width() * states[a].height(); ++i) {
                    const QPoint pixel(i % states[a].width(), i / states[a].width());
                    different +=
                        std::abs(qGray(states[a].pixel(pixel)) - qGray(states[b].pixel(pixel))) > 40
                            ? 1
                            : 0;
                }
                QVERIFY2(different > 40, qPrintable(QString("%1 and %2").arg(a).arg(b)));
            }
        }
    }
};

QTEST_MAIN(TestBattle)
#include "test_battle.moc"
