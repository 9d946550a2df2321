#include "board/piece_tray.h"
#include "board/still_board.h"
#include "print/sheets.h"
#include "record/play_json.h"
#include "rules/variants.h"
#include "support/playing.h"
#include "support/window_driver.h"
#include "text/names.h"
#include <QListWidget>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void openEditor(WindowDriver& driver) {
    driver.click("moreVariants");
    driver.click("newRules");
}

void pick(WindowDriver& driver, const char* list, int row) {
    driver.find(list)->setFocus();
    driver.key(Qt::Key_Home);
    driver.key(Qt::Key_Down, {}, row);
}

void tick(WindowDriver& driver, const char* box) {
    driver.find(box)->setFocus();
    driver.key(Qt::Key_Space);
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
        WindowDriver driver({960, 600});
        chooseVariant(driver, Names::of(variants()[index]));
        driver.click("opponent" + QString::number(opponent));
        driver.click("play");
        QCOMPARE(driver.game().rules(), variants()[index].rules);
        QVERIFY(playToTheEnd(driver));
        QVERIFY(driver.text("headline").contains("win"));
    }

    void theEditorSetsEveryOptionAndKeepsTheSet() {
        WindowDriver driver;
        openEditor(driver);
        driver.fill("rulesName", "Папины <b>правила</b>");
        for (const auto& [box, number] : {std::pair{"width", "12"},
                                          {"height", "7"},
                                          {"ships1", "0"},
                                          {"ships3", "1"},
                                          {"ships5", "1"},
                                          {"mineCount", "2"},
                                          {"minesweepers", "1"},
                                          {"submarines", "3"}})
            driver.fill(box, number);
        pick(driver, "shapes", 1);
        pick(driver, "touching", 2);
        pick(driver, "minePenalty", 1);
        tick(driver, "minesTouch");
        tick(driver, "extraShot");
        const Rules expected = rulesFrom(
            "{'width':12,'height':7,'ships':[5,4,3,2,2,2],'shapes':'bent','touching':'any','extraShot':false,'mines':2,'minesweepers':1,'submarines':3,'minesTouch':true,'minePenalty':'skip'}");
        QTRY_COMPARE(driver.dialog()->findChild<StillBoard*>()->picture().figures.size(),
                     emptyLayout(expected).size());
        driver.click("keepRules");
        driver.click("close");

        driver.restart();
        chooseVariant(driver, "Папины <b>правила</b>");
        driver.restart();
        driver.click("play");
        QCOMPARE(driver.game().rules(), expected);
        QCOMPARE(driver.game().title, "Папины <b>правила</b>");
        driver.key(Qt::Key_F2);
        driver.click("classic");
        driver.click("play");
        QCOMPARE(driver.game().rules(), Rules{});
    }

    void aRefusalIsExplainedAsItIsEntered() {
        WindowDriver driver;
        openEditor(driver);
        driver.fill("shots", "3");
        QCOMPARE(driver.text("verdict"), "With salvos, a hit cannot earn another shot.");
        QVERIFY(!driver.find("keepRules")->isEnabled());
        tick(driver, "extraShot");
        pick(driver, "report", 3);
        QCOMPARE(driver.text("verdict"), "");
        driver.fill("ships8", "20");
        QCOMPARE(driver.text("verdict"), "The fleet cannot fit on the board.");
        tick(driver, "relocation");
        QCOMPARE(driver.text("verdict"), "Salvos cannot be used with a ship that flees.");
        driver.key(Qt::Key_Escape);
        driver.click("agree");
        QVERIFY(!QDir(driver.path("rules")).exists());
    }

    void ruleSetsAreExportedImportedAndDeleted() {
        WindowDriver driver;
        driver.click("moreVariants");
        const auto* list = driver.find<QListWidget>("variants");
        const int readyMade = list->count();
        driver.click("exportRules");
        driver.giveFile(driver.path("Անկյուններ"));
        for (int twice = 0; twice < 2; ++twice) {
            driver.click("importRules");
            driver.giveFile(driver.path("Անկյուններ.seabattle-rules"));
            QCOMPARE(list->count(), readyMade + 2);
            QCOMPARE(list->currentItem()->text(), "Անկյուններ · 10×10");
        }
        writeFile(driver.path("bad"), withDoubleQuotes("{'minesweepers':1}"));
        driver.click("importRules");
        driver.giveFile(driver.path("bad"));
        QVERIFY(driver.text("qt_msgbox_label").endsWith("Minesweepers need mines."));
        driver.key(Qt::Key_Escape);
        driver.click("removeRules");
        driver.click("agree");
        QCOMPARE(list->count(), readyMade);
    }

    void aBentShipIsPickedTurnedAndMirrored() {
        WindowDriver driver;
        driver.open(againstComputer({.rules = rulesFrom("{'shapes':'bent'}")}));
        const auto* picker = driver.find<PieceTray>("picker");
        QCOMPARE(picker->items().size(), 5U);
        const auto index =
            std::ranges::find(picker->items(), cells("A1 B1 C1 A2"), &PieceTray::Item::shape) -
            picker->items().begin();
        driver.drag(picker->mapTo(&driver.window(),
                                  picker->rectOf(static_cast<int>(index)).topLeft() + QPoint(4, 4)),
                    driver.pointOf(at("D4")));
        const auto ship = [&] { return driver.game().draft.value().layout[0].cells; };
        QCOMPARE(ship(), cells("D4 E4 F4 D5"));
        QCOMPARE(picker->items().size(), 2U);
        driver.click("mirror");
        QCOMPARE(ship(), cells("D4 E4 F4 F5"));
        driver.click(driver.pointOf(at("F4")), Qt::RightButton);
        QCOMPARE(ship(), cells("F2 F3 E4 F4"));
        driver.key(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(ship(), cells("E2 E3 E4 F4"));
    }

    void aFavouriteServesItsOwnerUnderRulesThatAllowIt() {
        WindowDriver driver;
        const auto offered = [&](const GameRecord& record) {
            driver.open(record);
            driver.key(Qt::Key_F8);
            return driver.find<QListWidget>("layouts")->count();
        };
        GameRecord record = againstComputer({.draft = Draft{toLayout(classicFleet())}});
        QCOMPARE(offered(record), 0);
        driver.type("Уголок");
        driver.key(Qt::Key_Return);
        driver.click("close");

        record.draft.reset();
        record.rules.touching = Touching::Any;
        QCOMPARE(offered(record), 1);
        driver.click("use");
        QCOMPARE(toFleet(driver.game().draft.value().layout), classicFleet());
        record.seats[0].name = "Ann";
        QCOMPARE(offered(record), 0);
        driver.click("close");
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
        WindowDriver driver;
        driver.open(record);
        driver.clickOn(1, shots);
        QVERIFY(driver.awaitPerson());
        QVERIFY2(driver.text("news").contains(notice), qPrintable(driver.text("news")));
        QCOMPARE(driver.board("board0").picture().has(Mark::DyingShot, at("J8")), shots == "J8");
    }

    void aMineSaysWhatToClickAndIsThenOldNews() {
        Fleet fleet = classicFleet();
        fleet.mines = cells("C7");
        WindowDriver driver;
        driver.open(againstComputer(gameWith(rulesFrom("{'mines':1}"), fleet)));
        driver.clickOn(1, "C7");
        QVERIFY(driver.text("news").startsWith("You hit a mine at C7!"));
        QVERIFY(driver.text("news").endsWith("a green frame on your own board."));
        driver.clickOn(0, "A10");
        QVERIFY(driver.awaitPerson());
        QVERIFY2(!driver.text("news").contains("You hit a mine"), qPrintable(driver.text("news")));
    }

    void sheetsAreSavedAsPdf() {
        WindowDriver driver;
        driver.key(Qt::Key_F4, Qt::ShiftModifier);
        driver.click("savePdf");
        driver.giveFile(driver.path("листы"));
        QVERIFY(contentsOf(driver.path("листы.pdf")).contains("/Count 2"));
        QVERIFY(driver.text("done").endsWith("листы.pdf"));
        driver.fill("players", "25");
        driver.click("twoToAPage");
        driver.click("savePdf");
        driver.giveFile(driver.path("class"));
        QVERIFY(contentsOf(driver.path("class.pdf")).contains("/Count 13"));

        driver.restart();
        driver.key(Qt::Key_F4, Qt::ShiftModifier);
        driver.click("savePdf");
        driver.giveFile(driver.path("again"));
        QVERIFY(contentsOf(driver.path("again.pdf")).contains("/Count 13"));
    }

    void aSalvoSheetForTwoHasItsTableOnTheSamePage() {
        const WindowDriver driver;
        const Sheets sheets({{}, findPreset("salvo")->at(10)}, {}, false);
        for (const auto size : {QPageSize::A4, QPageSize::Letter})
            QVERIFY(sheets.pdf({.size = size, .twoToAPage = true}).contains("/Count 1\n"));
    }

    void thePaperSizeFollowsTheSystem_data() {
        QTest::addColumn<bool>("letter");
        for (const char* place : {"fr_CA.UTF-8", "es_MX.UTF-8", "en_US.UTF-8"})
            QTest::newRow(place) << true;
        for (const char* place : {"hy_AM.UTF-8", "en_GB.UTF-8"})
            QTest::newRow(place) << false;
    }
    void thePaperSizeFollowsTheSystem() {
        QFETCH(bool, letter);
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", QTest::currentDataTag());
        const QPageSize::PageSizeId size = PrintOptions().size;
        qputenv("LC_ALL", before);
        QCOMPARE(size, letter ? QPageSize::Letter : QPageSize::A4);
    }

    void blackAndWhiteHasNoColour() {
        const WindowDriver driver;
        for (const Preset& preset : presets()) {
            const Sheets sheets({{}, preset.at(10)}, {}, false);
            QVERIFY(sheets.preview({.blackAndWhite = true}, 600).allGray());
            QVERIFY(!sheets.preview({}, 600).allGray());
        }
    }
};

QTEST_MAIN(TestHouseRules)
#include "test_house_rules.moc"
