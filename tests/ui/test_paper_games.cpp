#include "battle/lit_table.h"
#include "record/play_json.h"
#include "support/desk.h"
#include "support/playing.h"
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

void copyIn(Desk& desk, const Layout& layout) {
    desk.click("inspect");
    desk.click("clear");
    for (int piece = 0; piece < countOf(layout); ++piece) {
        const Cells& own = layout[piece].cells;
        desk.press(desk.pointInDock(piece));
        desk.moveTo(desk.pointOf(own.front()));
        if (own.front().row != own.back().row)
            desk.key(Qt::Key_Space);
        desk.release(desk.pointOf(own.front()));
    }
    desk.click("ready");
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
        Desk desk;
        for (const QString& choice :
             QStringList{preset, "size0", "opponent" + QString::number(opponent), "paper1", "play"})
            desk.click(choice);
        const Rules rules = desk.session().rules();
        const std::vector<Fleet> fleets = placedGame(rules, opponent).fleets;
        QVERIFY(playToTheEnd(desk, {Waters(0, fleets[0]), Waters(1, fleets[1])}));
        const auto outcome = desk.session().view().outcome;
        QCOMPARE(desk.find("inspect") != nullptr, !rules.relocation);
        if (!rules.relocation) {
            copyIn(desk, toLayout(fleets[0]));
            QVERIFY2(desk.text("news").contains("every answer was true"),
                     qPrintable(desk.text("news")));
            QCOMPARE(desk.session().view().outcome, outcome);
        }
        desk.click("rematch");
        QVERIFY(desk.session().onPaper(0));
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
        Desk desk;
        desk.open(paperGame(rules));
        QVERIFY(playToTheEnd(desk, {Waters(0, fleet)}));
        QVERIFY(Inspection(rules, 0, fleet, desk.session().view().eventsOn(0)).passed());
    }

    void anImpossibleAnswerIsRefusedAndASlipTakenBack() {
        Desk desk;
        desk.open(afterHits({}, "A1 B1 C1 D1"));
        QCOMPARE(desk.text("headline"), "Mate fires at D1. What is there?");
        desk.type("2");
        QVERIFY(desk.text("news").startsWith(
            "That cannot be: a ship hit at D1 would have no deck left"));
        QCOMPARE(desk.text("called"), "D1");

        desk.key(Qt::Key_Backspace);
        QCOMPARE(desk.text("called"), "C1");
        desk.type("3");
        QCOMPARE(std::get<Shot>(desk.session().view().eventsOn(0).back()).outline,
                 cells("A1 B1 C1"));
    }

    void aShotTypedOutOfTurnIsNotTakenForAnAnswer() {
        Desk desk;
        desk.open(afterHits({}, "E5"));
        QVERIFY(desk.text("news").startsWith("Draw your fleet on a sheet first."));
        desk.type("b2");
        desk.key(Qt::Key_Return);
        QVERIFY(desk.session().view().turns.empty() &&
                desk.text("news").startsWith("Answer first"));
    }

    void twoPeopleTakeBackOneStepAtATime() {
        Desk desk;
        desk.open(onPaper({}));
        desk.clickOn(1, "A1");
        desk.click("sayMiss");
        desk.clickOn(0, "B2");
        desk.click("takeBack");
        QCOMPARE(desk.session().view().turns.size(), 1U);
        QCOMPARE(desk.session().personsDecision(), (Decision{1, Must::Fire, 1}));
    }

    void takingBackOwnShotsAsksFirst() {
        Desk desk;
        desk.open(afterHits({}, "E5"));
        desk.key(Qt::Key_Return);
        desk.clickOn(1, "A1");
        desk.click("takeBack");
        desk.key(Qt::Key_Escape);
        QCOMPARE(desk.session().view().eventsOn(1).size(), 1U);
        desk.click("takeBack");
        desk.click("agree");
        QVERIFY(desk.session().view().turns.empty());
        QCOMPARE(desk.text("called"), "E5");
    }

    void takingBackWhatMadeTheComputerDiscloseIsHelp() {
        for (const char* answer : {"sayMiss", "sayMine"}) {
            Desk desk;
            desk.open(afterHits(rulesFrom("{'preset':'mines'}"), "E5"));
            desk.click(answer);
            QVERIFY(desk.awaitPerson());
            const bool disclosed = !desk.session().view().eventsOn(1).empty();
            QCOMPARE(disclosed, answer == QString("sayMine"));
            desk.click("takeBack");
            QCOMPARE(desk.session().assisted(), disclosed);
        }
    }

    void theOwnerMarksASunkShipThatTheAnswersLeaveOpen() {
        Desk desk;
        desk.open(afterHits(rulesFrom("{'touching':'any'}"), "C3 D3 E3"));
        desk.click("saySunk");
        desk.clickOn(0, "D3");
        desk.click("saySunk");
        QCOMPARE(std::get<Shot>(desk.session().view().eventsOn(0).back()).outline, cells("D3 E3"));
    }

    void aPaperGameResumesAtItsQuestion() {
        Desk desk;
        desk.open(afterHits({}, "E5"));
        desk.click("sayHit");
        QVERIFY(desk.awaitPerson());
        const PlayerView before = desk.session().view();
        desk.restart();
        desk.click("resume");
        QCOMPARE(desk.session().view(), before);
        QVERIFY(desk.find("sayMiss") != nullptr);
    }

    void aFalseAnswerIsPointedOutAndForfeits() {
        GameRecord record = afterHits({}, "A1");
        record.moves.push_back({0, MoveKind::Answer, {}, {Shot{0, at("A1")}}});
        record.moves.push_back({1, MoveKind::Resign});
        Fleet sheet = classicFleet();
        sheet.ships.back() = cells("F10");
        Desk desk;
        desk.open(record);
        copyIn(desk, toLayout(sheet));
        QCOMPARE(desk.text("headline"), "The sheet fails its inspection, so Mate wins.");
        QCOMPARE(desk.find<LitTable>("log")->item(0, 0)->text(),
                 "Move 1, A1: answered “miss”, but the sheet says “hit”");
        QCOMPARE(desk.board("board0").picture().marks.at(Mark::Disputed),
                 CellSet(cells("A1 E10 F10")));
        QCOMPARE(desk.session().score(), (std::array{0, 1}));
    }

    void aBentShipOnTheSheetIsPointedOut() {
        GameRecord record = paperGame(rulesFrom("{'ships':[3]}"));
        record.moves.push_back({1, MoveKind::Resign});
        Desk desk;
        desk.open(record);
        desk.click("inspect");
        for (const Cell cell : cells("A1 B1 B2"))
            desk.click(desk.pointOf(cell));
        desk.click("ready");
        QVERIFY2(desk.text("news").contains("a shape that the rules forbid"),
                 qPrintable(desk.text("news")));
        QCOMPARE(desk.session().view().outcome->winner, 1);
    }

    void theEnvelopeIsSealedFirstAndOpenedLast() {
        Desk desk;
        for (const char* choice : {"flying-dutchman", "size0", "opponent1", "play", "ready"})
            desk.click(choice);
        QVERIFY(desk.awaitPerson());
        const auto listed = [&](const char* name) {
            return desk.find<QPlainTextEdit>(name)->toPlainText().split('\n');
        };
        desk.click("envelope");
        const QStringList first = listed("seals");
        QCOMPARE(first.size(), 1);
        QVERIFY(desk.find("sealedText") == nullptr);
        desk.click("close");

        QVERIFY(playToTheEnd(desk));
        desk.click("envelope");
        const QStringList seals = listed("seals");
        const QStringList commands = listed("sealedText");
        QCOMPARE(seals.front(), first.front());
        QCOMPARE(seals.size(), 1 + std::ranges::count_if(
                                       desk.session().view().eventsOn(1), [](const Event& event) {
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
