#include "board/piece_tray.h"

#include "guide/guide.h"
#include "support/window_driver.h"
#include "widgets/highlight_table.h"

#include <QListWidget>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void beNew(WindowDriver& driver) {
    driver.preferences().change([](Choices& choices) { choices.taught.clear(); });
}

Cells markedOn(const WindowDriver& driver, const char* board, Mark mark) {
    auto marks = driver.board(board).picture().marks;
    return marks[mark].cells();
}

} // namespace

class TestGuide : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPresetsCardComesOncePerPlayer() {
        WindowDriver driver;
        beNew(driver);
        const auto cardOf = [&](const QString& preset) {
            driver.key(Qt::Key_F2);
            driver.click(preset);
            driver.click("play");
            return driver.text("introTitle");
        };
        QCOMPARE(cardOf("salvo"), "Salvo");
        driver.key(Qt::Key_Return);
        QVERIFY(driver.find("intro") == nullptr && driver.board().picture().figures.empty());
        driver.restart();
        QCOMPARE(cardOf("salvo"), "");
        QCOMPARE(cardOf("mines"), "Mines");
        driver.key(Qt::Key_F2);
        driver.name(0, "Ann");
        QCOMPARE(cardOf("salvo"), "");
        driver.key(Qt::Key_F2);
        driver.name(0, "Bob");
        QCOMPARE(cardOf("salvo"), "Salvo");
    }

    void theCardCostsNoClick() {
        WindowDriver driver({900, 480});
        beNew(driver);
        driver.click("play");
        QVERIFY(driver.find("intro") != nullptr);
        driver.click("ready");
        QVERIFY(driver.awaitPerson() && driver.find("intro") == nullptr);
        driver.clickOn(1, "E5");
        QCOMPARE(cellsOf(driver.view().eventsOn(1).at(0)), cells("E5"));
    }

    void howToPlayOpensOnTheChosenGameAndWorksOutItsFigures() {
        WindowDriver driver;
        driver.click("mines");
        driver.click("learn");
        auto* topics = driver.find<QListWidget>("topics");
        QCOMPARE(topics->currentItem()->text(), "Mines");
        const auto turnTo = [&](Topic topic) { topics->setCurrentRow(static_cast<int>(topic)); };
        turnTo(Topic::Border);
        QVERIFY(
            driver.text("measured").endsWith("14 in the open sea, 8 by an edge, 6 in a corner."));
        turnTo(Topic::Diagonals);
        QVERIFY(driver.text("point1").contains("24 shots"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("measured").startsWith("Average shots to sink"),
                                 60'000);
        turnTo(Topic::Rhombus);
        QVERIFY(driver.text("measured").contains("of the 140 places"));
        driver.click("close");
        driver.key(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(driver.find("keyTable") != nullptr);
    }

    void aSalvoIsToldInWordsAndItsTableStays() {
        WindowDriver driver;
        driver.choose("workOutSalvos");
        driver.openForTwo(gameWith(rulesFrom("{'preset':'salvo','ships':[5,1]}"),
                                   {{cells("A1 B1 C1 D1 E1"), cells("J10")}}));
        driver.clickOn(1, "A1 B1 E5 G7");
        driver.click("fire");
        QCOMPARE(driver.tableText("log", 0, 2), "hit: aircraft carrier (2 times)");
        QCOMPARE(markedOn(driver, "board1", Mark::Maybe), cells("A1 B1 E5 G7"));
        QCOMPARE(driver.shipCard(0), "aircraft carrier, 5 cells, 2 hits, salvo 1, salvo 1");
        const auto* table = driver.find<HighlightTable>("salvos");
        driver.moveTo(table->viewport()->mapTo(
            &driver.window(), table->visualRect(table->model()->index(0, 0)).center()));
        QCOMPARE(driver.board("board1").picture().lit.cells(), cells("A1 B1 E5 G7"));

        driver.clickOn(0, "A9");
        QCOMPARE(driver.shipCard(0), "aircraft carrier, 5 cells");
        driver.clickOn(0, "B9 C9 D9");
        driver.click("fire");
        QVERIFY(markedOn(driver, "board0", Mark::Maybe).empty());
        QCOMPARE(markedOn(driver, "board0", Mark::Miss), cells("A9 B9 C9 D9"));
    }

    void aNamedHitCarriesItsShip() {
        WindowDriver driver;
        driver.openForTwo(gameWith(rulesFrom("{'preset':'milton-bradley'}"),
                                   {{cells("A1 B1 C1 D1 E1"), cells("A2 B2 C2 D2"),
                                     cells("A3 B3 C3"), cells("A4 B4 C4"), cells("A5 B5")}}));
        driver.clickOn(1, "B3");
        QCOMPARE(driver.board("board1").picture().tags.at(at("B3")),
                 (BoardPicture::Tag{"Cru", "cruiser"}));
        const auto* roster = driver.find<PieceTray>("roster1");
        QCOMPARE(roster->items()[2].tag, "Cru");
        driver.moveTo(roster->mapTo(&driver.window(), roster->rectOf(2).center()));
        QCOMPARE(driver.board("board1").picture().lit.cells(), cells("B3"));
    }

    void aFoundMineIsHatchedWhereTheRulesAllow() {
        for (const bool touch : {false, true}) {
            Fleet fleet = classicFleet();
            fleet.mines = cells("J10");
            WindowDriver driver;
            driver.openForTwo(gameWith(
                {.mines = 1, .minesTouch = touch, .minePenalty = MinePenalty::Skip}, fleet));
            driver.clickOn(1, "J10");
            QCOMPARE(markedOn(driver, "board1", Mark::Border),
                     touch ? Cells() : cells("I9 J9 I10"));
        }
    }

    void theOwnerSeesWhereTheShipFlees() {
        WindowDriver driver;
        driver.openForTwo(dutchmanGame());
        driver.clickOn(1, "C5");
        driver.click("lift");
        driver.click("flee");
        QCOMPARE(driver.find("ready")->property("text").toString(), "Flee here!");
        const Cells shown = driver.board().picture().figures.back().cells;
        driver.click("ready");
        QCOMPARE(driver.session().record().moves.back(), (Move{1, MoveKind::Relocate, shown}));
    }

    void aHalfDrawnShipIsCompleted() {
        WindowDriver driver;
        driver.open(againstComputer({.rules = dutchmanGame().rules}));
        for (const Cell cell : cells("C3 E5"))
            driver.click(driver.pointOf(cell));
        driver.click("ready");
        const Cells ship = driver.session().record().fleets.at(0).ships.front();
        QVERIFY(contains(ship, at("C3")) && contains(ship, at("E5")));
    }

    void ownRulesStartFromTheChosenOnes() {
        WindowDriver driver;
        for (const char* choice : {"mines", "size1", "moreVariants", "newRules"})
            driver.click(choice);
        QCOMPARE(driver.find("width")->property("value"), 15);
        QCOMPARE(driver.find("mineCount")->property("value"), 3);
    }
};

QTEST_MAIN(TestGuide)
#include "test_guide.moc"
