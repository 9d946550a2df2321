#include "board/piece_tray.h"
#include "support/window_driver.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void startPlacing(WindowDriver& driver, const QByteArray& rules = "{}") {
    driver.open(againstComputer({.rules = rulesFrom(rules)}));
}

Cells placeOf(WindowDriver& driver, int piece) {
    return driver.game().draft.value().layout[piece].cells;
}

int placedCount(WindowDriver& driver) {
    return static_cast<int>(
        std::ranges::count_if(driver.game().draft.value().layout, &Piece::placed));
}

Cells previewOf(WindowDriver& driver) {
    return inReadingOrder(driver.board().picture().preview.value_or(Figure{}).cells);
}

} // namespace

class TestPlacing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShipHeldByItsLastDeckLandsWhereItWasShown() {
        WindowDriver driver;
        startPlacing(driver);
        driver.press(driver.pointInDock(0, 3));
        const QPoint between = driver.pointInDock(0, 3) + QPoint(-20, 30);
        driver.moveTo(between);
        const QWidget* hand = driver.find("hand");
        const QPoint held = hand->mapFrom(&driver.window(), between);
        QCOMPARE(held.x() / hand->height(), 3);
        QVERIFY(hand->rect().contains(held));
        driver.moveTo(driver.pointOf(at("F5")));
        QCOMPARE(previewOf(driver), cells("C5 D5 E5 F5"));
        driver.release(driver.pointOf(at("F5")));
        QCOMPARE(placeOf(driver, 0), cells("C5 D5 E5 F5"));

        driver.drag(driver.pointOf(at("F5")), driver.pointOf(at("J9")));
        QCOMPARE(placeOf(driver, 0), cells("G9 H9 I9 J9"));
        driver.drag(driver.pointOf(at("H9")), driver.pointInDock(0));
        QCOMPARE(placedCount(driver), 0);
    }

    void theTurningArrowIsShownOnlyWhereAClickTurnsTheShip() {
        for (const bool bent : {false, true}) {
            WindowDriver driver;
            startPlacing(driver, bent ? "{'ships':[3],'shapes':'bent'}" : "{'ships':[3]}");
            driver.drag(driver.pointInDock(0), driver.pointOf(at("E5")));
            QCOMPARE(driver.board().picture().has(Mark::TurnHandle, placeOf(driver, 0).at(2)),
                     !bent);
        }
    }

    void aShipTurnsInMidDrag_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"right click", "wheel", "key"})
            QTest::newRow(how) << how;
    }
    void aShipTurnsInMidDrag() {
        QFETCH(QString, how);
        WindowDriver driver;
        startPlacing(driver);
        const QPoint target = driver.pointOf(at("C3"));
        driver.press(driver.pointInDock(1));
        driver.moveTo(target);
        if (how == "wheel")
            driver.wheel(target);
        else if (how == "key")
            driver.key(Qt::Key_Space);
        else
            driver.click(target, Qt::RightButton);
        QCOMPARE(placedCount(driver), 0);
        driver.release(target);
        QCOMPARE(placeOf(driver, 1), cells("C3 C4 C5"));
        driver.click(target, Qt::RightButton);
        QCOMPARE(placeOf(driver, 1), cells("A3 B3 C3"));
    }

    void anIllegalPlaceIsShownWithItsReason() {
        WindowDriver driver;
        startPlacing(driver, "{'preset':'mines'}");
        driver.drag(driver.pointInDock(0), driver.pointOf(at("A1")));
        for (const auto& [piece, cell, reason] :
             {std::tuple{1, "E2", "may not touch"}, {1, "B1", "in the way"}, {10, "A2", "mines"}}) {
            driver.press(driver.pointInDock(piece));
            driver.moveTo(driver.pointOf(at(cell)));
            QCOMPARE(driver.board().picture().preview.value().look, Look::Refused);
            QCOMPARE(driver.board().picture().keepOut.size(), 10);
            driver.release(driver.pointOf(at(cell)));
            QVERIFY2(driver.text("news").contains(reason), qPrintable(driver.text("news")));
            QCOMPARE(placedCount(driver), 1);
        }
    }

    void aClickOrTheButtonTurnsAPlacedShip() {
        WindowDriver driver;
        driver.click("play");
        driver.drag(driver.pointInDock(0), driver.pointOf(at("B2")));
        driver.click(driver.pointOf(at("B2")));
        QCOMPARE(driver.board().picture().figures.at(0).cells, cells("B2 B3 B4 B5"));
        driver.click("turnShip");
        QCOMPARE(driver.board().picture().figures.at(0).cells, cells("A2 B2 C2 D2"));
    }

    void aClickInTheDockAndOneOnTheBoardPlaceAShip() {
        WindowDriver driver;
        startPlacing(driver);
        driver.click(driver.pointInDock(3));
        driver.click(driver.pointOf(at("J4")));
        QCOMPARE(placeOf(driver, 3), cells("I4 J4"));
    }

    void rowsAndColumnsAreNeverSwapped_data() {
        QTest::addColumn<bool>("atSide");
        QTest::newRow("letters on top") << false;
        QTest::newRow("letters at the side") << true;
    }
    void rowsAndColumnsAreNeverSwapped() {
        QFETCH(bool, atSide);
        WindowDriver driver;
        startPlacing(driver, "{'width':12,'height':7,'ships':[3,3]}");
        if (atSide)
            driver.choose("lettersAtSide");
        QCOMPARE(driver.pointOf(at("L1")).x() > driver.pointOf(at("A1")).x(), !atSide);
        for (const auto& [piece, cell] : {std::pair{0, "L2"}, {1, "B7"}}) {
            driver.press(driver.pointInDock(piece, 1));
            driver.moveTo(driver.pointOf(at(cell)));
            if ((piece == 0) != atSide)
                driver.key(Qt::Key_Space);
            driver.release(driver.pointOf(at(cell)));
        }
        QCOMPARE(placeOf(driver, 0), cells("L1 L2 L3"));
        QCOMPARE(placeOf(driver, 1), cells("A7 B7 C7"));
        driver.click("ready");
        QVERIFY(driver.awaitPerson());
        driver.clickOn(1, "L6");
        QCOMPARE(cellsOf(driver.view().eventsOn(1).at(0)), cells("L6"));
    }

    void interruptingADragLosesNoShip_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::newRow("shuffle") << Qt::Key_F5 << Qt::NoModifier;
        QTest::newRow("undo") << Qt::Key_Backspace << Qt::AltModifier;
        QTest::newRow("escape") << Qt::Key_Escape << Qt::NoModifier;
    }
    void interruptingADragLosesNoShip() {
        QFETCH(Qt::Key, key);
        QFETCH(Qt::KeyboardModifier, modifier);
        WindowDriver driver;
        startPlacing(driver);
        driver.click("shuffle");
        driver.click("shuffle");
        driver.press(driver.pointOf(placeOf(driver, 0).front()));
        driver.moveTo(driver.pointInDock(0));
        driver.key(key, modifier);
        driver.release(driver.pointInDock(0));
        driver.key(Qt::Key_Space);
        QVERIFY(!checkFleet({}, toFleet(driver.game().draft.value().layout)));
        QCOMPARE(driver.board().picture().figures.size(), 10U);
        QVERIFY(driver.find("hand") == nullptr);
    }

    void fillClearUndoAndRedo() {
        WindowDriver driver;
        startPlacing(driver);
        driver.drag(driver.pointInDock(0), driver.pointOf(at("A1")));
        driver.click("fill");
        const Draft filled = driver.game().draft.value();
        QVERIFY(isComplete(filled.layout));
        QCOMPARE(placeOf(driver, 0), cells("A1 B1 C1 D1"));
        driver.click("clear");
        QCOMPARE(placedCount(driver), 0);
        driver.click("undo");
        driver.click("undo");
        QCOMPARE(placedCount(driver), 1);
        driver.click("redo");
        QVERIFY(driver.game().draft.value() == filled);
    }

    void aTightFleetIsShuffledOrExplained() {
        WindowDriver driver;
        startPlacing(driver, "{'width':7,'height':7}");
        driver.click("shuffle");
        QVERIFY(!checkFleet(driver.game().rules(), toFleet(driver.game().draft.value().layout)));
        driver.click("clear");
        driver.drag(driver.pointInDock(0), driver.pointOf(at("B2")));
        driver.drag(driver.pointInDock(1), driver.pointOf(at("B6")));
        driver.click("ready");
        QVERIFY(driver.text("news").contains("no room"));
        QCOMPARE(placedCount(driver), 2);
    }

    void theKeyboardPlacesMovesAndRemoves() {
        WindowDriver driver;
        startPlacing(driver);
        driver.key(Qt::Key_Tab);
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Space);
        driver.key(Qt::Key_Right, {}, 2);
        driver.key(Qt::Key_Return);
        QCOMPARE(placeOf(driver, 1), cells("C1 C2 C3"));
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Return);
        QCOMPARE(placeOf(driver, 1), cells("C2 C3 C4"));
        driver.key(Qt::Key_Delete);
        QCOMPARE(placedCount(driver), 0);
        driver.key(Qt::Key_Return, {}, 2);
        QCOMPARE(placeOf(driver, 0), cells("C2 D2 E2 F2"));
    }

    void theDutchmanIsDrawnAndThenDragged() {
        WindowDriver driver;
        startPlacing(driver, "{'preset':'flying-dutchman'}");
        for (const Cell cell : cells("A1 B2 H8 H8 C2 C3 J9"))
            driver.click(driver.pointOf(cell));
        QVERIFY(driver.text("news").contains("must join"));
        driver.click(driver.pointOf(at("D4")));
        QCOMPARE(placeOf(driver, 0), cells("A1 B2 C2 C3 D4"));
        driver.drag(driver.pointOf(at("D4")), driver.pointOf(at("T20")));
        QCOMPARE(placeOf(driver, 0), cells("Q17 R18 S18 S19 T20"));
        driver.click(driver.pointOf(at("T20")));
        QCOMPARE(driver.game().draft.value().sketch, cells("Q17 R18 S18 S19"));
    }
};

QTEST_MAIN(TestPlacing)
#include "test_placing.moc"
