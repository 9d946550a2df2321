#include "board/shelf.h"
#include "board/still_board.h"
#include "record/play_json.h"
#include "rules/variants.h"
#include "support/desk.h"
#include "support/playing.h"
#include "text/names.h"
#include <QListWidget>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void openEditor(Desk& desk) {
    desk.click("moreVariants");
    desk.click("newRules");
}

void pick(Desk& desk, const char* list, int row) {
    desk.find(list)->setFocus();
    desk.key(Qt::Key_Home);
    desk.key(Qt::Key_Down, {}, row);
}

void tick(Desk& desk, const char* box) {
    desk.find(box)->setFocus();
    desk.key(Qt::Key_Space);
}

} // namespace

class TestHouseRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVariantIsPlayedToTheEnd_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<int>("opponent");
        const int hotSeat = countOf(levelWords);
        for (int i = 0; i < countOf(variants()); ++i) {
            QTest::addRow("%s, %s", variants()[i].id.c_str(), levelWords[i % hotSeat])
                << i << i % hotSeat;
            if (variants()[i].rules.width == 10)
                QTest::addRow("%s, hot-seat", variants()[i].id.c_str()) << i << hotSeat;
        }
    }

    void everyVariantIsPlayedToTheEnd() {
        QFETCH(int, index);
        QFETCH(int, opponent);
        Desk desk({960, 600});
        chooseVariant(desk, Names::of(variants()[index]));
        desk.click("opponent" + QString::number(opponent));
        desk.click("play");
        QCOMPARE(desk.session().rules(), variants()[index].rules);
        QVERIFY(playToTheEnd(desk));
        QVERIFY(desk.text("headline").contains("win"));
    }

    void theEditorSetsEveryOptionAndKeepsTheSet() {
        Desk desk;
        openEditor(desk);
        desk.fill("rulesName", "Папины <b>правила</b>");
        for (const auto& [box, number] : {std::pair{"width", "12"},
                                          {"height", "7"},
                                          {"ships1", "0"},
                                          {"ships3", "1"},
                                          {"ships5", "1"},
                                          {"mineCount", "2"},
                                          {"minesweepers", "1"},
                                          {"submarines", "3"}})
            desk.fill(box, number);
        pick(desk, "shapes", 1);
        pick(desk, "touching", 2);
        pick(desk, "minePenalty", 1);
        tick(desk, "minesTouch");
        tick(desk, "extraShot");
        const Rules expected = rulesFrom(
            "{'width':12,'height':7,'ships':[5,4,3,2,2,2],'shapes':'bent','touching':'any','extraShot':false,'mines':2,'minesweepers':1,'submarines':3,'minesTouch':true,'minePenalty':'skip'}");
        QTRY_COMPARE(desk.dialog()->findChild<StillBoard*>()->picture().figures.size(),
                     emptyLayout(expected).size());
        desk.click("keepRules");
        desk.click("close");

        desk.restart();
        chooseVariant(desk, "Папины <b>правила</b>");
        desk.restart();
        desk.click("play");
        QCOMPARE(desk.session().rules(), expected);
        QCOMPARE(desk.session().title(), "Папины <b>правила</b>");
        desk.key(Qt::Key_F2);
        desk.click("classic");
        desk.click("play");
        QCOMPARE(desk.session().rules(), Rules{});
    }

    void aRefusalIsExplainedAsItIsEntered() {
        Desk desk;
        openEditor(desk);
        desk.fill("shots", "3");
        QCOMPARE(desk.text("verdict"), "Salvos cannot be combined with an extra shot after a hit.");
        QVERIFY(!desk.find("keepRules")->isEnabled());
        tick(desk, "extraShot");
        pick(desk, "report", 3);
        QCOMPARE(desk.text("verdict"), "");
        desk.fill("ships8", "20");
        QCOMPARE(desk.text("verdict"), "The fleet cannot fit on the board.");
        tick(desk, "relocation");
        QCOMPARE(desk.text("verdict"), "Salvos cannot be combined with a ship that moves.");
        desk.key(Qt::Key_Escape);
        desk.click("agree");
        QVERIFY(!QDir(desk.path("rules")).exists());
    }

    void ruleSetsAreExportedImportedAndDeleted() {
        Desk desk;
        desk.click("moreVariants");
        const auto* list = desk.find<QListWidget>("variants");
        const int readyMade = list->count();
        desk.click("exportRules");
        desk.giveFile(desk.path("Անկյուններ"));
        for (int twice = 0; twice < 2; ++twice) {
            desk.click("importRules");
            desk.giveFile(desk.path("Անկյուններ.seabattle-rules"));
            QCOMPARE(list->count(), readyMade + 2);
            QCOMPARE(list->currentItem()->text(), "Անկյուններ · 10×10");
        }
        writeFile(desk.path("bad"), withDoubleQuotes("{'minesweepers':1}"));
        desk.click("importRules");
        desk.giveFile(desk.path("bad"));
        QVERIFY(desk.text("qt_msgbox_label").endsWith("Minesweepers need mines."));
        desk.key(Qt::Key_Escape);
        desk.click("removeRules");
        desk.click("agree");
        QCOMPARE(list->count(), readyMade);
    }

    void aBentShipIsPickedTurnedAndMirrored() {
        Desk desk;
        desk.open(againstComputer({.rules = rulesFrom("{'shapes':'bent'}")}));
        const auto* picker = desk.find<Shelf>("picker");
        QCOMPARE(picker->items().size(), 5U);
        const auto index =
            std::ranges::find(picker->items(), cells("A1 B1 C1 A2"), &Shelf::Item::shape) -
            picker->items().begin();
        desk.drag(picker->mapTo(&desk.window(),
                                picker->rectOf(static_cast<int>(index)).topLeft() + QPoint(4, 4)),
                  desk.pointOf(at("D4")));
        const auto ship = [&] { return desk.session().draft().layout[0].cells; };
        QCOMPARE(ship(), cells("D4 E4 F4 D5"));
        QCOMPARE(picker->items().size(), 2U);
        desk.click("mirror");
        QCOMPARE(ship(), cells("D4 E4 F4 F5"));
        desk.click(desk.pointOf(at("F4")), Qt::RightButton);
        QCOMPARE(ship(), cells("F2 F3 E4 F4"));
        desk.key(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(ship(), cells("E2 E3 E4 F4"));
    }

    void aFavouriteServesItsOwnerUnderRulesThatAllowIt() {
        Desk desk;
        const auto offered = [&](const GameRecord& record) {
            desk.open(record);
            desk.key(Qt::Key_F8);
            return desk.find<QListWidget>("layouts")->count();
        };
        GameRecord record = againstComputer({.draft = Draft{toLayout(classicFleet())}});
        QCOMPARE(offered(record), 0);
        desk.type("Уголок");
        desk.key(Qt::Key_Return);
        desk.click("close");

        record.draft.reset();
        record.rules.touching = Touching::Any;
        QCOMPARE(offered(record), 1);
        desk.click("use");
        QCOMPARE(toFleet(desk.session().draft().layout), classicFleet());
        record.seats[0].name = "Ann";
        QCOMPARE(offered(record), 0);
        desk.click("close");
        QCOMPARE(offered(againstComputer({.rules = rulesFrom("{'mines':1}")})), 0);
    }

    void unusualRulesAreExplainedAsTheyAct_data() {
        QTest::addColumn<QString>("shots");
        QTest::addColumn<QString>("notice");
        QTest::newRow("dying shot")
            << "J8" << "fires back at the same cell: J8 on your board. It struck a ship.";
        QTest::newRow("minesweeper") << "E7" << "You hit a minesweeper at E7.";
        QTest::newRow("skipped turn") << "C7" << "Your turn was skipped";
    }

    void unusualRulesAreExplainedAsTheyAct() {
        QFETCH(QString, shots);
        QFETCH(QString, notice);
        Fleet fleet = classicFleet();
        fleet.mines = cells("C7");
        fleet.minesweepers = cells("E7");
        fleet.submarines = cells("J8");
        GameRecord record = againstComputer(gameWith(
            rulesFrom("{'mines':1,'minesweepers':1,'submarines':1,'minePenalty':'skip'}"), fleet));
        record.fleets[0].submarines = cells("H8");
        record.fleets[0].ships.back() = cells("J8");
        Desk desk;
        desk.open(record);
        desk.clickOn(1, shots);
        QVERIFY(desk.awaitPerson());
        QVERIFY2(desk.text("notice").contains(notice), qPrintable(desk.text("notice")));
        QCOMPARE(desk.board("board0").picture().has(Mark::DyingShot, at("J8")), shots == "J8");
    }

    void sheetsAreSavedAsPdf() {
        Desk desk;
        desk.key(Qt::Key_F4, Qt::ShiftModifier);
        desk.click("savePdf");
        desk.giveFile(desk.path("листы"));
        QVERIFY(contentsOf(desk.path("листы.pdf")).contains("/Count 2"));
    }
};

QTEST_MAIN(TestHouseRules)
#include "test_house_rules.moc"
