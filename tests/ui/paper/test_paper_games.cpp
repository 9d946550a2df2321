#include "engine/deduction/drawn_sheet.h"
#include "record/play_json.h"
#include "record/saved_game.h"
#include "session/new_games.h"
#include "storage/statistics.h"
#include "support/playing.h"
#include "support/window_driver.h"
#include "text/spoken_text.h"
#include "widgets/highlight_table.h"
#include <QCryptographicHash>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QtTest>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Against Mate, who fires first, with player 0's fleet on paper.
GameRecord paperGame(const Rules& rules) {
    GameRecord record = againstComputer(placedGame(rules, 1));
    record.first = 1;
    record.onPaper[0] = true;
    record.fleets[0] = {};
    return record;
}

/// The computer has called these cells in turn, and all but the last were answered "hit".
GameRecord afterHits(const Rules& rules, const QString& names) {
    GameRecord record = paperGame(rules);
    for (const Cell cell : cells(names)) {
        record.moves.push_back({1, MoveKind::Fire, {cell}});
        record.moves.push_back({0, MoveKind::Answer, {}, {Shot{0, cell, Result::Hit}}});
    }
    record.moves.pop_back();
    return record;
}

/// Paints the sheet in reading order, as a person copies one.
void paint(WindowDriver& driver, const Fleet& fleet) {
    for (const auto& [cell, kind] : sheetOf(fleet)) {
        if (driver.find("brush0") != nullptr)
            driver.click("brush" + QString::number(static_cast<int>(kind)));
        driver.click(driver.pointOf(cell));
    }
    driver.click("ready");
}

void copyIn(WindowDriver& driver, const Fleet& fleet) {
    driver.click("inspect");
    paint(driver, fleet);
}

/// The computer has given up, after one false "miss" at A1.
GameRecord withASlip() {
    GameRecord record = afterHits({}, "A1");
    record.moves.push_back({0, MoveKind::Answer, {}, {Shot{0, at("A1")}}});
    record.moves.push_back({1, MoveKind::Resign});
    return record;
}

} // namespace

class TestPaperGames : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPresetIsPlayedFromPaper_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("opponent");
        int opponent = 0;
        for (const Preset& preset : presets())
            QTest::newRow(preset.id.c_str()) << preset.id.c_str() << opponent++ % 4;
        QTest::newRow("mines, for two") << "mines" << countOf(levelWords);
        QTest::newRow("salvo, for two") << "salvo" << countOf(levelWords);
    }

    void everyPresetIsPlayedFromPaper() {
        QFETCH(QString, preset);
        QFETCH(int, opponent);
        WindowDriver driver;
        for (const QString& choice :
             QStringList{preset, "size0", "opponent" + QString::number(opponent), "options",
                         "paper1", "close", "play"})
            driver.click(choice);
        const Rules rules = driver.game().rules();
        const std::vector<Fleet> fleets = placedGame(rules, opponent).fleets;
        QVERIFY(playToTheEnd(driver, {Waters(0, fleets[0]), Waters(1, fleets[1])}));
        const auto outcome = driver.view().outcome;
        QCOMPARE(driver.find("inspect") != nullptr, !rules.relocation);
        if (!rules.relocation) {
            copyIn(driver, fleets[0]);
            QVERIFY2(driver.text("news").contains("every answer was true"),
                     qPrintable(driver.text("news")));
            QCOMPARE(driver.view().outcome, outcome);
        }
        driver.click("rematch");
        QVERIFY(driver.game().seats.onPaper(0));
    }

    void houseRulesArePlayedFromPaper_data() {
        QTest::addColumn<QByteArray>("options");
        for (const char* options :
             {"'submarines':3", "'mines':2,'minesweepers':2,'minesTouch':true",
              "'touching':'any','shapes':'bent'", "'report':'sunk-named'",
              "'shots':'ships','extraShot':false,'report':'named'"})
            QTest::newRow(options) << QByteArray(options);
    }

    void houseRulesArePlayedFromPaper() {
        QFETCH(QByteArray, options);
        const Rules rules = rulesFrom("{'width':6,'height':5,'ships':[3,2,2]," + options + "}");
        const Fleet fleet = placedGame(rules, 7).fleets[0];
        WindowDriver driver;
        driver.open(paperGame(rules));
        QVERIFY(playToTheEnd(driver, {Waters(0, fleet)}));
        QVERIFY(Inspection(rules, 0, fleet, driver.view().eventsOn(0)).passed());
    }

    void anImpossibleAnswerIsRefusedAndASlipTakenBack() {
        WindowDriver driver;
        driver.open(afterHits({}, "A1 B1 C1 D1"));
        QCOMPARE(driver.text("headline"), "Mate fires at D1. What is there?");
        driver.type("2");
        QVERIFY(driver.text("news").startsWith("That cannot be: D1 would be the last cell"));
        QCOMPARE(driver.text("called"), "D1");

        driver.key(Qt::Key_Backspace);
        QCOMPARE(driver.text("called"), "C1");
        driver.type("3");
        QCOMPARE(std::get<Shot>(driver.view().eventsOn(0).back()).outline, cells("A1 B1 C1"));
    }

    void aShotTypedOutOfTurnIsNotTakenForAnAnswer() {
        WindowDriver driver;
        driver.open(afterHits({}, "E5"));
        driver.type("b2");
        driver.key(Qt::Key_Return);
        QVERIFY(driver.view().turns.empty() && driver.text("news").startsWith("Answer first"));
    }

    void twoPeopleTakeBackOneStepAtATime() {
        WindowDriver driver;
        driver.open(onPaper({}));
        driver.clickOn(1, "A1");
        driver.click("sayMiss");
        driver.clickOn(0, "B2");
        driver.click("takeBack");
        QCOMPARE(driver.view().turns.size(), 1U);
        QCOMPARE(driver.personsDecision(), (Decision{1, Must::Fire, 1}));
    }

    void takingBackOwnShotsAsksFirst() {
        WindowDriver driver;
        driver.open(afterHits({}, "E5"));
        driver.key(Qt::Key_Return);
        driver.clickOn(1, "A1");
        driver.click("takeBack");
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.view().eventsOn(1).size(), 1U);
        driver.click("takeBack");
        driver.click("agree");
        QVERIFY(driver.view().turns.empty());
        QCOMPARE(driver.text("called"), "E5");
    }

    void takingBackWhatMadeTheComputerDiscloseIsHelp() {
        for (const char* answer : {"sayMiss", "sayMine"}) {
            WindowDriver driver;
            driver.open(afterHits(rulesFrom("{'preset':'mines'}"), "E5"));
            driver.click(answer);
            QVERIFY(driver.awaitPerson());
            const bool disclosed = !driver.view().eventsOn(1).empty();
            QCOMPARE(disclosed, answer == QString("sayMine"));
            driver.click("takeBack");
            QCOMPARE(driver.game().assisted, disclosed);
        }
    }

    void theOwnerMarksASunkShipThatTheAnswersLeaveOpen() {
        WindowDriver driver;
        driver.open(afterHits(rulesFrom("{'touching':'any'}"), "C3 D3 E3"));
        driver.click("saySunk");
        driver.clickOn(0, "D3");
        driver.click("saySunk");
        QCOMPARE(std::get<Shot>(driver.view().eventsOn(0).back()).outline, cells("D3 E3"));
    }

    void aPaperGameResumesAtItsQuestion() {
        WindowDriver driver;
        driver.open(afterHits({}, "E5"));
        driver.click("sayHit");
        QVERIFY(driver.awaitPerson());
        const PlayerView before = driver.view();
        driver.restart();
        driver.click("resume");
        QCOMPARE(driver.view(), before);
        QVERIFY(driver.find("sayMiss") != nullptr);
    }

    void aFalseAnswerIsPointedOutAndForfeits() {
        const GameRecord record = withASlip();
        Fleet sheet = classicFleet();
        sheet.ships.back() = cells("F9");
        WindowDriver driver;
        driver.open(record);
        copyIn(driver, sheet);
        QCOMPARE(driver.text("headline"), "The check found a mistake on the sheet, so Mate wins.");
        QCOMPARE(driver.tableText("log", 0, 0),
                 "Move 1, A1: answered “miss”, but the sheet says “hit”");
        QCOMPARE(driver.board("board0").picture().marks.at(Mark::Disputed),
                 CellSet(cells("A1 E10 F9")));
        QCOMPARE(driver.game().score, (std::array{0, 1}));
        QVERIFY(driver.find("forgive") == nullptr);
    }

    void aGameOnPaperBeginsWithDrawing() {
        WindowDriver driver;
        for (const char* choice : {"options", "paper1", "first1", "close", "play"})
            driver.click(choice);
        QCOMPARE(driver.text("headline"), "Draw your fleet on a sheet of paper.");
        driver.click("printSheet");
        driver.click("close");
        QVERIFY(driver.session().record().moves.empty());
        driver.click("drawn");
        QVERIFY(driver.awaitPerson() && driver.find("called") != nullptr);
    }

    void aSlipIsMendedInTheLogAndLaterPlayIsKept() {
        GameRecord record = paperGame(rulesFrom("{'extraShot':false}"));
        const auto round = [&](const char* called, const Shot& answer, const char* own) {
            record.moves.push_back({1, MoveKind::Fire, cells(called)});
            record.moves.push_back({0, MoveKind::Answer, {}, {answer}});
            record.moves.push_back({0, MoveKind::Fire, cells(own)});
        };
        round("A1", {0, at("A1")}, "J1");
        round("B1", {0, at("B1"), Result::Sunk, {}, cells("B1")}, "J3");
        round("E5", {0, at("E5")}, "J5");
        record.moves.push_back({1, MoveKind::Fire, cells("G7")});
        WindowDriver driver;
        driver.open(record);
        driver.click("moves");
        driver.clickRow("log", 1);
        QVERIFY(driver.dialog() == nullptr);
        driver.clickRow("log", 0);
        driver.type("2");
        const Events told = driver.view().eventsOn(0);
        QCOMPARE(std::get<Shot>(told.at(0)).result, Result::Hit);
        QCOMPARE(std::get<Shot>(told.at(1)).outline, cells("A1 B1"));
        QCOMPARE(driver.view().turns.size(), 6U);
        QCOMPARE(driver.text("called"), "G7");
        QVERIFY(!driver.game().assisted);
    }

    void theComputerForgivesASlipAndTheGameIsAssisted() {
        WindowDriver driver;
        driver.open(withASlip());
        copyIn(driver, classicFleet());
        QCOMPARE(driver.view().outcome->winner, 1);
        driver.click("forgive");
        QCOMPARE(driver.view().outcome, (Outcome{0, true}));
        QVERIFY(driver.game().assisted && driver.text("news").endsWith("The mistake is forgiven."));
        QCOMPARE(replay(SavedGame::read(SavedGame::write(driver.session().record()))).outcome(),
                 driver.view().outcome);
    }

    void aSheetWithTooMuchOnItLoses_data() {
        QTest::addColumn<QString>("added");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("marked");
        QTest::newRow("an extra ship") << "J7" << "is one too many." << "";
        QTest::newRow("a cruiser of four")
            << "A6" << "The ship at A3 is too long (cruiser)." << "A3 A4 A5 A6";
        QTest::newRow("a ship of ten")
            << "E1 F1 G1 H1 I1 J1" << "The ship at A1 is too long" << "A1 H1";
    }
    void aSheetWithTooMuchOnItLoses() {
        QFETCH(QString, fault);
        QFETCH(QString, marked);
        QFETCH(QString, added);
        GameRecord record = paperGame({});
        record.moves.push_back({1, MoveKind::Resign});
        Fleet sheet = classicFleet();
        sheet.ships.push_back(cells(added));
        WindowDriver driver;
        driver.open(record);
        copyIn(driver, sheet);
        QCOMPARE(driver.view().outcome, (Outcome{1, false, true}));
        QVERIFY2(driver.text("news").contains(fault) && !driver.text("news").contains("Missing"),
                 qPrintable(driver.text("news")));
        const CellSet disputed = driver.board("board0").picture().marks.at(Mark::Disputed);
        QVERIFY(marked.isEmpty() ? disputed.size() == 1
                                 : (CellSet(cells(marked)) - disputed).empty());
    }

    void suspicionEndsAGameForTwo_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("extraShip");
        QTest::addColumn<int>("winner");
        QTest::newRow("a sheet that passes") << "demands0" << "" << 1;
        QTest::newRow("a sheet that fails") << "demands0" << "J7" << 0;
        QTest::newRow("looking at the other sheet") << "looked1" << "" << 0;
        QTest::newRow("skipping a move") << "skipped1" << "" << 0;
        QTest::newRow("drawing a wrong grid") << "wrongGrid1" << "" << 0;
    }
    void suspicionEndsAGameForTwo() {
        QFETCH(QString, call);
        QFETCH(QString, extraShip);
        QFETCH(int, winner);
        WindowDriver driver;
        driver.open(onPaper({}));
        driver.key(Qt::Key_F9, Qt::ControlModifier);
        driver.click(call);
        Fleet sheet = classicFleet();
        sheet.ships.push_back(extraShip.isEmpty() ? Cells() : cells(extraShip));
        if (call.startsWith("demands"))
            paint(driver, sheet);
        else
            QCOMPARE(driver.text("news"),
                     QString("Player 2 loses for %1.").arg(QTest::currentDataTag()));
        QCOMPARE(driver.view().outcome.value().victor(), winner);
        QVERIFY(SavedGame::read(SavedGame::write(driver.session().record())) ==
                driver.session().record());
    }

    void aGameDoesNotCountIfBothSheetsFail() {
        WindowDriver driver;
        driver.open(onPaper({}));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        for (const char* whose : {"inspect", "inspectOther"}) {
            driver.click(whose);
            driver.click("ready");
            driver.click("agree");
        }
        QCOMPARE(driver.text("headline"),
                 "Both sheets have mistakes, so this game does not count.");
        QCOMPARE(driver.game().score, (std::array{0, 0}));
        const std::vector<HistoryEntry> entries = driver.host().data().history().read().entries;
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(trophiesOf(gamesOf(entries, peopleIn(entries).at(0))).games, 0);
    }

    void theGameCallsItsShotsAndAnswersAloud() {
#ifdef __SANITIZE_ADDRESS__
        // Speech Dispatcher's library loses its message when it cannot connect.
        const __lsan::ScopedDisabler notOurLeak;
#endif

        qputenv("SPEECHD_ADDRESS", "unix_socket:/no/speech");
        qputenv("SPEECHD_CMD", "/bin/false");
        WindowDriver driver;
        const QSignalSpy said(&driver.window().caller(), &Caller::called);
        driver.open(afterHits({}, "E5"));
        driver.click("sayMiss");
        driver.choose("callsAloud");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("autosaveWarning").contains("no voice"), 60'000);
        QVERIFY(said.isEmpty());
        driver.choose("alphabet1");
        const Waters computers = *driver.session().game().openView().waters[1];
        CellSet water = CellSet::wholeBoard({});
        for (const Piece& piece : computers.layout())
            water -= CellSet(piece.cells);
        driver.click(driver.pointOf(*water.nth(0), "board1"));
        QVERIFY(driver.awaitPerson());
        const Labels russian({}, Alphabet::Russian);
        QCOMPARE(said.size(), 2);
        QCOMPARE(said[0][0], "Miss!");
        QCOMPARE(said[1][0], SpokenText::of(driver.game().decision->called.front(), russian));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QCOMPARE(said.back()[0], "Mate wins this time. Good game!");
        QCOMPARE(SpokenText::of(at("B7"), russian), "Б, 7.");
        driver.choose("language-ru");
        QCOMPARE(SpokenText::of(at("B7"), russian), "бэ, 7.");
        driver.choose("language-hy");
        QCOMPARE(SpokenText::of(at("B7"), Labels({}, Alphabet::Armenian)), "բեն, 7.");
    }

    void aBentShipOnTheSheetIsPointedOut() {
        GameRecord record = paperGame(rulesFrom("{'ships':[3]}"));
        record.moves.push_back({1, MoveKind::Resign});
        WindowDriver driver;
        driver.open(record);
        driver.click("inspect");
        for (const Cell cell : cells("A1 B1 B2"))
            driver.click(driver.pointOf(cell));
        driver.click("ready");
        QVERIFY2(driver.text("news").contains("a shape that the rules forbid"),
                 qPrintable(driver.text("news")));
        QCOMPARE(driver.view().outcome->winner, 1);
    }

    void theEnvelopeIsSealedFirstAndOpenedLast() {
        WindowDriver driver;
        for (const char* choice : {"flying-dutchman", "size0", "opponent1", "play", "ready"})
            driver.click(choice);
        QVERIFY(driver.awaitPerson());
        const auto listed = [&](const char* name) {
            return driver.find<QPlainTextEdit>(name)->toPlainText().split('\n');
        };
        driver.click("moves");
        driver.click("fairPlay");
        QVERIFY(driver.text("verdict").contains("sealed envelope") &&
                driver.find("seals") == nullptr);
        driver.click("details");
        const QStringList first = listed("seals");
        QCOMPARE(first.size(), 1);
        QVERIFY(driver.find("sealedText") == nullptr);
        driver.click("close");

        QVERIFY(playToTheEnd(driver));
        driver.click("fairPlay");
        QVERIFY(driver.text("verdict").contains("played fair"));
        driver.click("details");
        const QStringList seals = listed("seals");
        const QStringList commands = listed("sealedText");
        QCOMPARE(seals.front(), first.front());
        QCOMPARE(seals.size(),
                 1 + std::ranges::count_if(driver.view().eventsOn(1), [](const Event& event) {
                     return std::get<Shot>(event).result == Result::Hit;
                 }));
        QCOMPARE(QSet(seals.begin(), seals.end()).size(), commands.size());
        for (int i = 0; i < seals.size(); ++i)
            QCOMPARE(QCryptographicHash::hash(commands[i].section('\'', 1, 1).toLatin1() + '\n',
                                              QCryptographicHash::Sha256)
                         .toHex(),
                     seals[i]);
    }

    void theShotsThatAMendedAnswerDropsAreNamed() {
        GameRecord record = afterHits({}, "A1 B1 C1");
        WindowDriver driver;
        driver.open(record);
        driver.click("moves");
        driver.clickRow("log", 0);
        driver.click("sayMiss");
        QVERIFY(qobject_cast<QMessageBox*>(driver.dialog())->text().endsWith("Mate: B1, C1"));
    }

    void anHonestSheetOfFreeShipsKeepsItsWin() {
        WindowDriver driver;
        driver.openFile(dataPath("faults/honest-sheet.seabattle"));
        driver.clickOn(1, "E6");
        copyIn(driver,
               readFleet(Field::parse(contentsOf(dataPath("faults/honest-sheet.json")))["sheet"]));
        QVERIFY(driver.view().inspections[0].value().passed());
        QCOMPARE(driver.view().outcome, Outcome{0});
    }

    void theOwnerShowsTheShipsThatTheSearchCannotTellApart() {
        const auto [record, fleet] = tangledSheet();
        WindowDriver driver;
        driver.open(record);
        driver.click("inspect");
        driver.click("ready");
        QVERIFY(driver.text("headline").startsWith("I cannot tell"));
        driver.click("ready");
        QCOMPARE(driver.text("news"), "Choose cells that make one whole ship.");
        for (auto ship = fleet.ships.begin(); driver.find("ready") != nullptr; ++ship) {
            QVERIFY(ship != fleet.ships.end());
            for (const Cell cell : *ship)
                driver.click(driver.pointOf(cell));
            driver.click("ready");
        }
        QVERIFY(driver.view().inspections[0].value().passed());
    }
};

QTEST_MAIN(TestPaperGames)
#include "test_paper_games.moc"
