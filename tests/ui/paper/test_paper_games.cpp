#include "record/play_json.h"
#include "session/new_games.h"
#include "support/playing.h"
#include "support/window_driver.h"
#include "widgets/highlight_table.h"
#include <QCryptographicHash>
#include <QPlainTextEdit>
#include <QtTest>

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

void copyIn(WindowDriver& driver, const Layout& layout) {
    driver.click("inspect");
    driver.click("clear");
    for (int piece = 0; piece < countOf(layout); ++piece) {
        const Cells& own = layout[piece].cells;
        driver.press(driver.pointInDock(piece));
        driver.moveTo(driver.pointOf(own.front()));
        if (own.front().row != own.back().row)
            driver.key(Qt::Key_Space);
        driver.release(driver.pointOf(own.front()));
    }
    driver.click("ready");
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
            copyIn(driver, toLayout(fleets[0]));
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
        QVERIFY(driver.text("news").startsWith("Draw your fleet on a sheet first."));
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
        GameRecord record = afterHits({}, "A1");
        record.moves.push_back({0, MoveKind::Answer, {}, {Shot{0, at("A1")}}});
        record.moves.push_back({1, MoveKind::Resign});
        Fleet sheet = classicFleet();
        sheet.ships.back() = cells("F10");
        WindowDriver driver;
        driver.open(record);
        copyIn(driver, toLayout(sheet));
        QCOMPARE(driver.text("headline"), "The check found a mistake on the sheet, so Mate wins.");
        QCOMPARE(driver.tableText("log", 0, 0),
                 "Move 1, A1: answered “miss”, but the sheet says “hit”");
        QCOMPARE(driver.board("board0").picture().marks.at(Mark::Disputed),
                 CellSet(cells("A1 E10 F10")));
        QCOMPARE(driver.game().score, (std::array{0, 1}));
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
};

QTEST_MAIN(TestPaperGames)
#include "test_paper_games.moc"
