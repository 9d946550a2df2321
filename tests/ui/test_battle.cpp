#include "battle/lit_table.h"
#include "support/desk.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

GameRecord salvoGame() {
    return gameWith(rulesFrom("{'preset':'salvo'}"),
                    {{cells("A1 B1 C1 D1 E1"), cells("A3 B3 C3"), cells("H5 H6"), cells("C9 D9")}});
}

Cells marked(Desk& desk, int board, Mark mark) {
    BoardPicture picture = desk.board("board" + QString::number(board)).picture();
    return picture.marks[mark].cells();
}

int turnsOf(Desk& desk) {
    return countOf(desk.session().view().turns);
}

} // namespace

class TestBattle : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void markedAndSpentCellsCostNothing() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A10");
        QCOMPARE(desk.text("headline"), "Sunk! Fire again.");
        QCOMPARE(marked(desk, 1, Mark::Border), cells("A9 B9 B10"));
        QCOMPARE(marked(desk, 1, Mark::LastShot), cells("A10"));
        desk.clickOn(1, "A10 B9");
        QCOMPARE(turnsOf(desk), 1);
        QVERIFY(desk.text("news").contains("B9"));

        desk.choose("markBorder");
        QVERIFY(marked(desk, 1, Mark::Border).empty());
        desk.clickOn(1, "B9");
        QCOMPARE(marked(desk, 1, Mark::Miss), cells("B9"));
    }

    void aSecondClickOrAClickOutOfTurnFiresNothing() {
        Desk desk;
        desk.choose("pace3");
        desk.open(againstComputer(classicGame()));
        desk.doubleClick(desk.pointOf(at("A1"), "board1"));
        QCOMPARE(turnsOf(desk), 1);
        desk.clickOn(0, "B1");
        desk.clickOn(1, "J10");
        desk.session().stop(); // The computer's turn lasts for the rest of the test.
        desk.clickOn(1, "J9 J8");
        QCOMPARE(desk.session().view().eventsOn(1).size(), 2U);
        QCOMPARE(desk.text("headline"), "Mate is aiming…");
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
        Desk desk;
        desk.choose("language-" + language);
        desk.open(againstComputer(classicGame()));
        desk.type(typed);
        desk.key(Qt::Key_Return);
        QCOMPARE(marked(desk, 1, Mark::Miss), cells("B7"));
    }

    void theFireButtonTakesTheCursorsCell() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.key(Qt::Key_Right, {}, 2);
        desk.click("fire");
        QCOMPARE(marked(desk, 1, Mark::Hit), cells("B1"));
    }

    void anAmbiguousLetterGetsAQuestion() {
        Desk desk;
        desk.choose("alphabet1");
        desk.open(againstComputer(classicGame()));
        desk.type("b7");
        desk.key(Qt::Key_Return);
        QCOMPARE(turnsOf(desk), 0);
        QVERIFY(desk.text("news").contains("Б7 or В7"));
        desk.click("meaning1");
        QCOMPARE(marked(desk, 1, Mark::Miss), cells("C7"));
    }

    void aCellTypedOverTheQuestionIsTheOneFiredAt() {
        Desk desk;
        desk.choose("language-ru");
        desk.open(againstComputer(classicGame()));
        for (const char* typed : {"e7", "б9"}) {
            desk.type(typed);
            desk.key(Qt::Key_Return);
        }
        QCOMPARE(marked(desk, 1, Mark::Miss), cells("B9"));
    }

    void aCellTypedAtAButtonDoesNotPressIt() {
        Desk desk;
        GameRecord record = againstComputer(classicGame());
        record.moves.push_back({0, MoveKind::Resign});
        desk.open(record);
        QTest::qWait(500); // Past the moment in which a new button is deaf to all keys.
        desk.type("c 5");
        desk.key(Qt::Key_Return);
        QVERIFY(desk.session().over());
        desk.key(Qt::Key_Return);
        QVERIFY(!desk.session().over());
    }

    void aNewThemeLeavesTheLogsPrintAlone() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1 B1");
        const int pixels = desk.find("log")->font().pixelSize();
        desk.choose("theme2");
        QCOMPARE(desk.find("log")->font().pixelSize(), pixels);
    }

    void aSalvoIsPickedChangedAndFired() {
        Desk desk;
        desk.open(againstComputer(salvoGame()));
        desk.clickOn(1, "A1 B1 J10 J10 A3 E5 F6 G7");
        desk.click("fire");
        QVERIFY(desk.text("news").contains("1 more cell "));
        desk.clickOn(1, "H8 I9");
        const Cells salvo = cells("A1 B1 A3 E5 F6 G7 H8");
        QCOMPARE(marked(desk, 1, Mark::Picked), salvo);
        desk.click("fire");
        QVERIFY(desk.awaitPerson());
        QVERIFY(marked(desk, 1, Mark::Hit).empty() && marked(desk, 1, Mark::Miss).empty());
        QCOMPARE(desk.board("board1").picture().salvoNumbers.at(at("H8")), 1);

        const auto* table = desk.find<LitTable>("salvos");
        QCOMPARE(table->item(0, 1)->text() + table->item(0, 2)->text() + table->item(0, 3)->text(),
                 "21");
        desk.moveTo(table->viewport()->mapTo(&desk.window(),
                                             table->visualItemRect(table->item(0, 1)).center()));
        QCOMPARE(desk.board("board1").picture().lit.cells(), salvo);

        for (const Mark guess : {Mark::GuessShip, Mark::GuessWater}) {
            desk.click(desk.pointOf(at("B1"), "board1"), Qt::RightButton);
            QCOMPARE(marked(desk, 1, guess), cells("B1"));
        }
    }

    void aSalvosSurplusGoesIntoTheBorder() {
        const Rules rules =
            rulesFrom("{'preset':'salvo','width':4,'height':4,'ships':[4,1],'shots':8}");
        GameRecord record = gameWith(rules, {{cells("A1 B1 C1 D1"), cells("D4")}});
        record.moves = {{0, MoveKind::Fire, cells("A1 B1 C1 D1 A3 B3 A4 B4")},
                        {1, MoveKind::Fire, cells("A2 B2 C2 D2 A3 B3 C3 D3")}};
        Desk desk;
        desk.openForTwo(record);
        desk.clickOn(1, "C3 D3 C4 D4");
        desk.click("fire");
        QCOMPARE(desk.session().view().outcome, Outcome{0});
    }

    void aMineMakesTheShooterDisclose() {
        Fleet fleet = classicFleet();
        fleet.mines = cells("J10");
        Desk desk;
        desk.openForTwo(gameWith(rulesFrom("{'preset':'mines'}"), fleet));
        desk.clickOn(1, "J10");
        desk.click("lift");
        QCOMPARE(marked(desk, 0, Mark::Choice).size(), 20U);
        desk.clickOn(0, "E7");
        QVERIFY(desk.text("news").contains("framed"));
        desk.clickOn(0, "C3");
        desk.click("lift");
        QCOMPARE(marked(desk, 0, Mark::FlaggedShip), cells("C3"));
        desk.clickOn(0, "C3");
        QCOMPARE(desk.text("headline"), "Hit! Player 2, fire again.");
    }

    void oneDragSweepsARun() {
        Desk desk;
        desk.openForTwo(
            gameWith(rulesFrom("{'preset':'flying-dutchman'}"), {{cells("A5 B5 C5 D5 E5")}}));
        desk.drag(desk.pointOf(at("A1"), "board1"), desk.pointOf(at("F1"), "board1"));
        QCOMPARE(marked(desk, 1, Mark::Queued), cells("B1 C1 D1 E1 F1"));
        desk.clickOn(0, "T20");
        QTRY_COMPARE(marked(desk, 1, Mark::Miss), cells("A1 B1"));
        desk.key(Qt::Key_Escape);
        QVERIFY(marked(desk, 1, Mark::Queued).empty());
    }

    void aRematchInMidGameStartsClean() {
        Desk desk;
        desk.open(againstComputer(salvoGame()));
        desk.click(desk.pointOf(at("J1"), "board1"), Qt::RightButton);
        desk.clickOn(1, "A1 B1 C1 D1 E1 F6 G7");
        desk.click("fire");
        desk.key(Qt::Key_F2, Qt::ShiftModifier);
        QTest::qWait(30);
        QCOMPARE(turnsOf(desk), 0);
        desk.click("ready");
        QVERIFY(desk.awaitPerson());
        const BoardPicture& enemy = desk.board("board1").picture();
        QVERIFY(enemy.figures.empty() && enemy.salvoNumbers.empty());
        QVERIFY(
            std::ranges::all_of(enemy.marks, [](const auto& mark) { return mark.second.empty(); }));
        QCOMPARE(desk.find<LitTable>("salvos")->rowCount(), 0);
        QCOMPARE(desk.find<LitTable>("log")->rowCount(), 1); // The computer goes first this time.
        QCOMPARE(desk.session().score(), (std::array{0, 0}));
    }

    void resigningEndsTheGameKindly() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.key(Qt::Key_F9);
        desk.click("agree");
        QCOMPARE(desk.text("headline"), "Mate wins this time. Good game!");
        QCOMPARE(desk.text("news"), "You resigned.");
        QCOMPARE(desk.board("board1").picture().figures.size(), 10U);
    }

    void everyStateIsDistinctInGreyscale() {
        Desk desk;
        GameRecord record = classicGame();
        record.first = 1;
        for (const Cell cell : cells("G10 C1 E7"))
            record.moves.push_back({1, MoveKind::Fire, {cell}});
        record.moves.insert(record.moves.end(),
                            {{0, MoveKind::Fire, cells("J10")}, {1, MoveKind::Fire, cells("J8")}});
        desk.open(againstComputer(record));
        const QImage grey = desk.picture().convertToFormat(QImage::Format_Grayscale8);
        const BoardWidget& board = desk.board("board0");
        std::vector<QImage> states; // Water, ship, hit, miss, border, sunk.
        for (const Cell cell : cells("C7 B1 C1 E7 G9 G10"))
            states.push_back(grey.copy(
                board.grid().rectOf(cell).translated(board.mapTo(&desk.window(), QPoint()))));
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
