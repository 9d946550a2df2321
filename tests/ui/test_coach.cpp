#include "battle/lit_table.h"
#include "board/still_board.h"
#include "support/desk.h"
#include "support/playing.h"
#include "widgets/line_chart.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QSlider>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

const Rules smallRules{.width = 7, .height = 6, .ships = {3, 2, 1}};

/// Against Cadet. The person sinks the single-decker at A6, and then fires into its border.
GameRecord blunderingGame() {
    GameRecord record = againstComputer(
        gameWith(smallRules, {{cells("A1 B1 C1"), cells("G3 G4"), cells("A6")}}), Level::Cadet);
    record.moves = {{0, MoveKind::Fire, cells("A6")},
                    {0, MoveKind::Fire, cells("B5")},
                    {1, MoveKind::Fire, cells("E5")}};
    return record;
}

void winIt(Desk& desk) {
    desk.open(blunderingGame());
    desk.clickOn(1, "A1 B1 C1 G3 G4");
}

bool awaitReview(Desk& desk) {
    return QTest::qWaitFor([&] { return desk.find("figures") != nullptr; }, 120'000);
}

} // namespace

class TestCoach : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpIsOffUntilAskedForAndFlagsTheGame_data() {
        QTest::addColumn<int>("preset");
        for (int i = 0; i < countOf(presets()); ++i)
            QTest::newRow(presets()[i].id.c_str()) << i;
    }

    void helpIsOffUntilAskedForAndFlagsTheGame() {
        QFETCH(int, preset);
        const Rules rules = presets()[preset].at(10);
        GameRecord record = placedGame(rules, 4);
        playOut(record, Level::Cadet, [&](const Game& game) {
            return countOf(record.moves) < (rules.firesSalvos() ? 6 : 30) ||
                   game.pending()->player != 0 || game.pending()->must != Must::Fire;
        });
        Desk desk;
        desk.open(againstComputer(record));
        const BoardPicture& picture = desk.board("board1").picture();
        QVERIFY(picture.odds.empty() && !desk.session().assisted());

        desk.click("odds");
        desk.click("empty");
        desk.key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(picture.marks.contains(Mark::Choice), 60'000);
        const Events seen = desk.session().view().eventsOn(1);
        const Odds odds = oddsOf(rules, seen).value();
        QVERIFY(desk.text("coachStatus").contains(odds.layouts ? "exact" : "estimated"));
        for (const Cell cell : Evidence(rules, seen).unfired().cells()) {
            QCOMPARE(picture.odds.contains(cell) ? picture.odds.at(cell) : 0, odds.chance[cell]);
            QCOMPARE(picture.has(Mark::ProvedEmpty, cell) || picture.has(Mark::Border, cell),
                     odds.chance[cell] == 0);
        }
        QCOMPARE(picture.marks.at(Mark::Choice).size(), desk.session().personsDecision()->count);
        QVERIFY(desk.text("news").startsWith("Try ") || desk.text("news").startsWith("Fire at "));
        desk.restart();
        desk.click("resume");
        QVERIFY(desk.session().assisted());
    }

    void thereIsNoCoachForTwoPlayers() {
        Desk desk;
        desk.openForTwo(classicGame());
        desk.key(Qt::Key_F6);
        QVERIFY(desk.find("hint") == nullptr && !desk.session().assisted());
    }

    void aReviewExplainsABlunderAndLetsItBeTriedAgain() {
        Desk desk;
        winIt(desk);
        desk.click("review");
        QVERIFY(awaitReview(desk));
        QCOMPARE(desk.text("headline"), "Luck was on your side.");
        QCOMPARE(desk.find<LitTable>("figures")->item(1, 1)->text(), "6");
        QCOMPARE(desk.find<LineChart>("race")->lines().front().values.back(), 6);

        desk.click("moment0");
        QCOMPARE(desk.text("news"),
                 "A blunder. No ship could be at B5: it would touch the piece at A6.");
        const BoardPicture& picture = desk.board("board1").picture();
        QTRY_VERIFY(!picture.odds.empty());
        QCOMPARE(picture.figures.size(), 1U);
        desk.click("trueFleets");
        QCOMPARE(picture.figures.size(), 3U);
        desk.key(Qt::Key_Right);
        QCOMPARE(desk.text("headline"), "Move 3 · Cadet: E5 — miss.");
        desk.click("earlier");

        desk.click("tryAgain");
        QVERIFY(desk.session().practice());
        QCOMPARE(desk.session().view().turns.size(), 1U);
        desk.clickOn(1, "A1 B1 C1 G3 G4");
        const auto entries = History(desk.path("history")).read().entries;
        QVERIFY(entries.size() == 2 && !entries[0].practice && entries[1].practice);
        QCOMPARE(entries[0].sides[0].shots, 7);
    }

    void anUnfinishedGameNeverShowsTheHiddenFleet() {
        Desk desk;
        desk.open(blunderingGame());
        desk.key(Qt::Key_F9, Qt::ShiftModifier);
        desk.click("agree");
        QVERIFY(awaitReview(desk) && desk.session().assisted());
        for (int turn = 3; turn >= 0; --turn) {
            QVERIFY(!desk.session().viewBefore(turn).waters[1] &&
                    !desk.session().practiceFrom(turn));
            QCOMPARE(desk.board("board1").picture().figures.size(), turn > 0 ? 1U : 0U);
            QVERIFY(desk.find("trueFleets") == nullptr && !desk.find("tryAgain")->isEnabled());
            desk.key(Qt::Key_Left);
        }
        desk.key(Qt::Key_Escape);
        QVERIFY(desk.find("fire") != nullptr);
    }

    void aLongReviewCanBeStopped() {
        GameRecord record = placedGame(findPreset("mines")->at(20), 1);
        playOut(record, Level::Cadet, [](const Game&) { return true; });
        Desk desk;
        desk.open(record);
        desk.click("review");
        QVERIFY(desk.find("progress") != nullptr);
        desk.click("toggleWork");
        QCOMPARE(desk.text("headline"), "The shots are not graded.");
        desk.click("toggleWork");
        desk.key(Qt::Key_F2);
        QVERIFY(desk.find("play") != nullptr);
    }

    void aFleetIsRatedBesideARandomOne() {
        Desk desk;
        desk.open(againstComputer(
            {.rules = smallRules,
             .draft = Draft{toLayout({{cells("A1 B1 C1"), cells("E1 F1"), cells("D5")}})}}));
        desk.click("rate");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("rating").contains("random layout"), 60'000);
        QVERIFY(desk.text("ratingFigures").contains("200 games") &&
                desk.text("ratingFigures").contains("give away 9 cells"));
    }

    void theHistoryShowsReopensAndErases() {
        Desk desk;
        winIt(desk);
        desk.restart();
        QFile::remove(desk.path("history/index-1.tsv"));
        desk.click("history");
        QTRY_COMPARE(desk.find<LineChart>("skillChart")->lines().front().values.size(), 1U);
        QCOMPARE(desk.find<QTableWidget>("results")->item(0, 0)->text(), "won 1 of 1");
        desk.click("historyPage1");
        QCOMPARE(desk.find<StillBoard>("shipHeat")->picture().odds.size(), 6U);
        QCOMPARE(desk.find<StillBoard>("shotHeat")->picture().odds.size(), 5U);
        desk.click("historyPage2");
        desk.click("openGame");
        QVERIFY(awaitReview(desk));

        desk.key(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(desk.text("historyStatus"), "1 game.");
        desk.click("eraseHistory");
        desk.click("agree");
        QCOMPARE(desk.text("historyStatus"), "No finished game of this kind yet.");
    }

    void aChallengeGivesAFriendTheSameFleet() {
        Desk desk;
        winIt(desk);
        desk.click("challenge");
        const QString code = desk.text("code");
        desk.click("copyCode");
        QCOMPARE(QApplication::clipboard()->text(), code);
        desk.restart();
        desk.click("challenge");
        desk.type(code.chopped(1));
        desk.key(Qt::Key_Return);
        QVERIFY(desk.text("verdict").contains("mistyped"));
        desk.type(code.right(1));
        desk.key(Qt::Key_Return);
        desk.click("ready");
        QCOMPARE(desk.text("news"), "Your friend sank this fleet in 7 shots.");
        desk.clickOn(0, "A1 B1 C1 G3 G4 A6");
        QVERIFY(desk.text("news").endsWith("You sank it in 6 shots."));
        QCOMPARE(desk.text("score").left(19), "Score: 1 – 0 (You –");
    }

    void theGuideMeasuresItsFigures() {
        Desk desk;
        desk.click("learn");
        desk.click("lesson1");
        QVERIFY(desk.text("measured").endsWith("14 in open sea, 8 along an edge, 6 in a corner."));
        desk.click("lesson2");
        QVERIFY(desk.text("lessonText").contains("24 shots"));
        for (const char* lesson : {"lesson2", "lesson3"}) {
            desk.click(lesson);
            QTRY_VERIFY_WITH_TIMEOUT(desk.text("measured").count(u'±') == 2, 60'000);
        }
    }
};

QTEST_MAIN(TestCoach)
#include "test_coach.moc"
