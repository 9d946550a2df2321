#include "board/shelf.h"
#include "support/desk.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void startPlacing(Desk& desk, const QByteArray& rules = "{}") {
    desk.open(againstComputer({.rules = rulesFrom(rules)}));
}

Cells placeOf(Desk& desk, int piece) {
    return desk.session().draft().layout[piece].cells;
}

int placedCount(Desk& desk) {
    return static_cast<int>(std::ranges::count_if(desk.session().draft().layout, &Piece::placed));
}

Cells previewOf(Desk& desk) {
    return inReadingOrder(desk.board().picture().preview.value_or(Figure{}).cells);
}

} // namespace

class TestPlacing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShipHeldByItsLastDeckLandsWhereItWasShown() {
        Desk desk;
        startPlacing(desk);
        desk.press(desk.pointInDock(0, 3));
        const QPoint between = desk.pointInDock(0, 3) + QPoint(-20, 30);
        desk.moveTo(between);
        const QWidget* hand = desk.find("hand");
        const QPoint held = hand->mapFrom(&desk.window(), between);
        QCOMPARE(held.x() / hand->height(), 3);
        QVERIFY(hand->rect().contains(held));
        desk.moveTo(desk.pointOf(at("F5")));
        QCOMPARE(previewOf(desk), cells("C5 D5 E5 F5"));
        desk.release(desk.pointOf(at("F5")));
        QCOMPARE(placeOf(desk, 0), cells("C5 D5 E5 F5"));

        desk.drag(desk.pointOf(at("F5")), desk.pointOf(at("J9")));
        QCOMPARE(placeOf(desk, 0), cells("G9 H9 I9 J9"));
        desk.drag(desk.pointOf(at("H9")), desk.pointInDock(0));
        QCOMPARE(placedCount(desk), 0);
    }

    void aShipTurnsInMidDrag_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"right click", "wheel", "key"})
            QTest::newRow(how) << how;
    }
    void aShipTurnsInMidDrag() {
        QFETCH(QString, how);
        Desk desk;
        startPlacing(desk);
        const QPoint target = desk.pointOf(at("C3"));
        desk.press(desk.pointInDock(1));
        desk.moveTo(target);
        if (how == "wheel")
            desk.wheel(target);
        else if (how == "key")
            desk.key(Qt::Key_Space);
        else
            desk.click(target, Qt::RightButton);
        QCOMPARE(placedCount(desk), 0);
        desk.release(target);
        QCOMPARE(placeOf(desk, 1), cells("C3 C4 C5"));
        desk.click(target, Qt::RightButton);
        QCOMPARE(placeOf(desk, 1), cells("A3 B3 C3"));
    }

    void anIllegalPlaceIsShownWithItsReason() {
        Desk desk;
        startPlacing(desk, "{'preset':'mines'}");
        desk.drag(desk.pointInDock(0), desk.pointOf(at("A1")));
        for (const auto& [piece, cell, reason] :
             {std::tuple{1, "E2", "may not touch"}, {1, "B1", "in the way"}, {10, "A2", "mines"}}) {
            desk.press(desk.pointInDock(piece));
            desk.moveTo(desk.pointOf(at(cell)));
            QCOMPARE(desk.board().picture().preview.value().look, Look::Refused);
            QCOMPARE(desk.board().picture().keepOut.size(), 10);
            desk.release(desk.pointOf(at(cell)));
            QVERIFY2(desk.text("news").contains(reason), qPrintable(desk.text("news")));
            QCOMPARE(placedCount(desk), 1);
        }
    }

    void aClickInTheDockAndOneOnTheBoardPlaceAShip() {
        Desk desk;
        startPlacing(desk);
        desk.click(desk.pointInDock(3));
        desk.click(desk.pointOf(at("J4")));
        QCOMPARE(placeOf(desk, 3), cells("I4 J4"));
    }

    void rowsAndColumnsAreNeverSwapped_data() {
        QTest::addColumn<bool>("atSide");
        QTest::newRow("letters on top") << false;
        QTest::newRow("letters at the side") << true;
    }
    void rowsAndColumnsAreNeverSwapped() {
        QFETCH(bool, atSide);
        Desk desk;
        startPlacing(desk, "{'width':12,'height':7,'ships':[3,3]}");
        if (atSide)
            desk.choose("lettersAtSide");
        QCOMPARE(desk.pointOf(at("L1")).x() > desk.pointOf(at("A1")).x(), !atSide);
        for (const auto& [piece, cell] : {std::pair{0, "L2"}, {1, "B7"}}) {
            desk.press(desk.pointInDock(piece, 1));
            desk.moveTo(desk.pointOf(at(cell)));
            if ((piece == 0) != atSide)
                desk.key(Qt::Key_Space);
            desk.release(desk.pointOf(at(cell)));
        }
        QCOMPARE(placeOf(desk, 0), cells("L1 L2 L3"));
        QCOMPARE(placeOf(desk, 1), cells("A7 B7 C7"));
        desk.click("ready");
        QVERIFY(desk.awaitPerson());
        desk.clickOn(1, "L6");
        QCOMPARE(cellsOf(desk.session().view().eventsOn(1).at(0)), cells("L6"));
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
        Desk desk;
        startPlacing(desk);
        desk.click("shuffle");
        desk.click("shuffle");
        desk.press(desk.pointOf(placeOf(desk, 0).front()));
        desk.moveTo(desk.pointInDock(0));
        desk.key(key, modifier);
        desk.release(desk.pointInDock(0));
        desk.key(Qt::Key_Space);
        QVERIFY(!checkFleet({}, toFleet(desk.session().draft().layout)));
        QCOMPARE(desk.board().picture().figures.size(), 10U);
        QVERIFY(desk.find("hand") == nullptr);
    }

    void fillClearUndoAndRedo() {
        Desk desk;
        startPlacing(desk);
        desk.drag(desk.pointInDock(0), desk.pointOf(at("A1")));
        desk.click("fill");
        const Draft filled = desk.session().draft();
        QVERIFY(isComplete(filled.layout));
        QCOMPARE(placeOf(desk, 0), cells("A1 B1 C1 D1"));
        desk.click("clear");
        QCOMPARE(placedCount(desk), 0);
        desk.click("undo");
        desk.click("undo");
        QCOMPARE(placedCount(desk), 1);
        desk.click("redo");
        QVERIFY(desk.session().draft() == filled);
    }

    void aTightFleetIsShuffledOrExplained() {
        Desk desk;
        startPlacing(desk, "{'width':7,'height':7}");
        desk.click("shuffle");
        QVERIFY(!checkFleet(desk.session().rules(), toFleet(desk.session().draft().layout)));
        desk.click("clear");
        desk.drag(desk.pointInDock(0), desk.pointOf(at("B2")));
        desk.drag(desk.pointInDock(1), desk.pointOf(at("B6")));
        desk.click("ready");
        QVERIFY(desk.text("news").contains("No room"));
        QCOMPARE(placedCount(desk), 2);
    }

    void theKeyboardPlacesMovesAndRemoves() {
        Desk desk;
        startPlacing(desk);
        desk.key(Qt::Key_Tab);
        desk.key(Qt::Key_Right);
        desk.key(Qt::Key_Return);
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_Right, {}, 2);
        desk.key(Qt::Key_Return);
        QCOMPARE(placeOf(desk, 1), cells("C1 C2 C3"));
        desk.key(Qt::Key_Return);
        desk.key(Qt::Key_Down);
        desk.key(Qt::Key_Return);
        QCOMPARE(placeOf(desk, 1), cells("C2 C3 C4"));
        desk.key(Qt::Key_Delete);
        QCOMPARE(placedCount(desk), 0);
        desk.key(Qt::Key_Return, {}, 2);
        QCOMPARE(placeOf(desk, 0), cells("C2 D2 E2 F2"));
    }

    void theDutchmanIsDrawnAndThenDragged() {
        Desk desk;
        startPlacing(desk, "{'preset':'flying-dutchman'}");
        for (const Cell cell : cells("A1 B2 H8 H8 C2 C3 J9"))
            desk.click(desk.pointOf(cell));
        QVERIFY(desk.text("news").contains("joined"));
        desk.click(desk.pointOf(at("D4")));
        QCOMPARE(placeOf(desk, 0), cells("A1 B2 C2 C3 D4"));
        desk.drag(desk.pointOf(at("D4")), desk.pointOf(at("T20")));
        QCOMPARE(placeOf(desk, 0), cells("Q17 R18 S18 S19 T20"));
        desk.click(desk.pointOf(at("T20")));
        QCOMPARE(desk.session().draft().sketch, cells("Q17 R18 S18 S19"));
    }
};

QTEST_MAIN(TestPlacing)
#include "test_placing.moc"
