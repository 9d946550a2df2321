#include "battle/coach_bar.h"
#include "board/still_board.h"
#include "review/turn_slider.h"
#include "support/playing.h"
#include "support/window_driver.h"
#include "widgets/highlight_table.h"
#include "widgets/line_chart.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QSlider>
#include <QTableWidget>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// In milliseconds. The coach is many times slower under the sanitizers.
constexpr int coachWait = 600'000;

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

void winIt(WindowDriver& driver) {
    driver.open(blunderingGame());
    driver.clickOn(1, "A1 B1 C1 G3 G4");
}

bool awaitReview(WindowDriver& driver) {
    return QTest::qWaitFor([&] { return driver.find("figures") != nullptr; }, coachWait);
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
        WindowDriver driver;
        driver.open(againstComputer(record));
        const BoardPicture& picture = driver.board("board1").picture();
        QVERIFY(picture.odds.empty() && !driver.game().assisted);

        QVERIFY(driver.find("odds") == nullptr);
        driver.click("helpMe");
        driver.click("odds");
        driver.click("empty");
        driver.key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(picture.marks.contains(Mark::Choice), coachWait);
        const Events seen = driver.view().eventsOn(1);
        const Odds odds = oddsOf(rules, seen).value();
        QVERIFY(driver.text("coachStatus").contains(odds.layouts ? "Exact" : "Rough"));
        for (const Cell cell : Evidence(rules, seen).unfired().cells()) {
            QCOMPARE(picture.odds.contains(cell) ? picture.odds.at(cell) : 0, odds.chance[cell]);
            QCOMPARE(picture.has(Mark::ProvedEmpty, cell) || picture.has(Mark::Border, cell),
                     odds.chance[cell] == 0);
        }
        QCOMPARE(picture.marks.at(Mark::Choice).size(), driver.personsDecision()->count);
        QVERIFY(driver.text("news").startsWith("Try ") ||
                driver.text("news").startsWith("Fire at "));
        driver.restart();
        driver.click("resume");
        QVERIFY(driver.game().assisted);
    }

    void enterFiresAtTheHint() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.key(Qt::Key_F5);
        const BoardPicture& picture = driver.board("board1").picture();
        QTRY_VERIFY_WITH_TIMEOUT(picture.marks.contains(Mark::Choice), coachWait);
        const Cells hinted = picture.marks.at(Mark::Choice).cells();
        QVERIFY(hinted != cells("A1"));
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.session().record().moves.at(0).cells, hinted);
    }

    void answersThatCannotBeTrueGetNoHint() {
        const Events impossible{Shot{1, at("A1"), Result::Hit}, Shot{1, at("B2"), Result::Hit}};
        QWidget margin;
        CoachBar coach({}, &margin);
        coach.follow(impossible, 1, {}, false);
        coach.findChild<QAbstractButton*>("hint")->click();
        QTRY_VERIFY_WITH_TIMEOUT(
            coach.findChild<QLabel*>("coachStatus")->text().contains("cannot all be true"),
            coachWait);
        QVERIFY(coach.advice().isEmpty());
    }

    void chancesThatCannotBeBelievedAreNotShown() {
        const Rules rules{
            .width = 26, .height = 26, .ships = std::vector(60, 8), .touching = Touching::Any};
        WindowDriver driver;
        driver.open(againstComputer(placedGame(rules, 1)));
        driver.click("helpMe");
        driver.click("odds");
        driver.key(Qt::Key_F5);
        const BoardPicture& picture = driver.board("board1").picture();
        QTRY_VERIFY_WITH_TIMEOUT(picture.marks.contains(Mark::Choice), coachWait);
        QVERIFY(picture.odds.empty());
        QVERIFY(driver.text("coachStatus").contains("too hard"));
        QVERIFY(driver.text("news").startsWith("Try ") && !driver.text("news").contains('%'));
    }

    void thereIsNoCoachForTwoPlayers() {
        WindowDriver driver;
        driver.openForTwo(classicGame());
        driver.key(Qt::Key_F6);
        QVERIFY(driver.find("hint") == nullptr && !driver.game().assisted);
    }

    void aReviewExplainsABlunderAndLetsItBeTriedAgain() {
        WindowDriver driver;
        winIt(driver);
        driver.click("review");
        QVERIFY(awaitReview(driver));
        QTRY_COMPARE_WITH_TIMEOUT(
            driver.text("headline"),
            "Skip the cells where a ship would touch another. B5 had to be empty.", coachWait);
        QVERIFY(driver.text("news").startsWith("Luck was on your side."));
        QCOMPARE(driver.find<TurnSlider>("turn")->grades().at(1), Grade::Blunder);
        QCOMPARE(driver.tableText("figures", 1, 1), "6");
        QCOMPARE(driver.find<LineChart>("race")->lines().front().values.back(), 6);

        driver.click("moment0");
        QCOMPARE(driver.text("news"),
                 "A wasted shot. No ship could be at B5: it would touch what is at A6.");
        const BoardPicture& picture = driver.board("board1").picture();
        QTRY_VERIFY_WITH_TIMEOUT(!picture.odds.empty(), coachWait);
        QCOMPARE(picture.figures.size(), 1U);
        driver.click("trueFleets");
        QCOMPARE(picture.figures.size(), 3U);
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.text("headline"), "Move 3 · Cadet: E5 — miss.");
        driver.click("earlier");

        driver.click("tryAgain");
        QVERIFY(driver.game().practice);
        QCOMPARE(driver.view().turns.size(), 1U);
        driver.clickOn(1, "A1 B1 C1 G3 G4");
        const auto entries = History(driver.path("history")).read().entries;
        QVERIFY(entries.size() == 2 && !entries[0].practice && entries[1].practice);
        QCOMPARE(entries[0].sides[0].shots, 7);
    }

    void aReviewCanSkipTheOtherSidesShots() {
        WindowDriver driver;
        winIt(driver);
        driver.click("review");
        driver.click("myShots");
        driver.key(Qt::Key_Home);
        driver.key(Qt::Key_Right, {}, 2);
        QCOMPARE(driver.text("headline"), "Move 4 · You: A1 — hit.");
        driver.key(Qt::Key_Left);
        QCOMPARE(driver.text("headline"), "Move 2 · You: B5 — miss.");
    }

    void anUnfinishedGameNeverShowsTheHiddenFleet() {
        WindowDriver driver;
        driver.open(blunderingGame());
        driver.key(Qt::Key_F9, Qt::ShiftModifier);
        driver.click("agree");
        QVERIFY(awaitReview(driver) && driver.game().assisted);
        for (int turn = 3; turn >= 0; --turn) {
            driver.host().practise(turn);
            finishBriefWork();
            QVERIFY(!driver.game().view.waters[1] && !driver.game().finished &&
                    !driver.game().practice);
            QCOMPARE(driver.board("board1").picture().figures.size(), turn > 0 ? 1U : 0U);
            QVERIFY(driver.find("trueFleets") == nullptr && !driver.find("tryAgain")->isEnabled());
            driver.key(Qt::Key_Left);
        }
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.find("moves") != nullptr);
    }

    void aLongReviewCanBeStopped() {
        GameRecord record = placedGame(findPreset("mines")->at(20), 1);
        playOut(record, Level::Cadet, [](const Game&) { return true; });
        WindowDriver driver;
        driver.open(record);
        driver.click("review");
        QVERIFY(driver.find("progress") != nullptr);
        driver.click("toggleWork");
        QCOMPARE(driver.text("headline"), "The shots are not graded.");
        driver.click("toggleWork");
        driver.key(Qt::Key_F2);
        QVERIFY(driver.find("play") != nullptr);
    }

    void aFleetIsRatedBesideARandomOne() {
        WindowDriver driver;
        driver.open(againstComputer(
            {.rules = smallRules,
             .draft = Draft{toLayout({{cells("C3 D3 E3"), cells("E5 F5"), cells("A1")}})}}));
        driver.click("rate");
        QCOMPARE(driver.text("against"), "Opponent: Mate.");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("rating").contains("fleet"), coachWait);
        QVERIFY(driver.text("ratingFigures").contains("A random one lasts about"));

        const auto before = driver.board().picture().figures;
        driver.click("improve");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("useImproved") != nullptr, coachWait);
        driver.click("useImproved");
        QCOMPARE(driver.board().picture().figures.size(), before.size());
        QVERIFY(driver.board().picture().figures != before);
    }

    void aRatingGoesByWhatAdmiralKnowsOfThePlayer() {
        WindowDriver driver;
        for (int game = 0; game < 2; ++game)
            driver.host().household().fleetMemory().remember({}, game, classicFleet());
        driver.open(againstComputer({.placingSeed = 9, .draft = Draft{toLayout(classicFleet())}},
                                    Level::Admiral));
        driver.click("rate");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("rating"), "This fleet is easy to find.", coachWait);
    }

    void aHintDrawsTheLinesThatItSpeaksOf() {
        WindowDriver driver;
        driver.open(againstComputer(gameWith(rulesFrom("{'ships':[3]}"), {{cells("A1 B1 C1")}})));
        const QImage before = driver.board("board1").grab().toImage();
        driver.key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("news").contains("slanting lines"), coachWait);
        BoardWidget& board = driver.board("board1");
        const Cells lines = (board.picture().slants[0] | board.picture().slants[1]).cells();
        QCOMPARE_GE(countOf(lines), 33);
        const QPoint centre = board.grid().rectOf(lines.front()).center();
        QVERIFY(board.grab().toImage().pixel(centre) != before.pixel(centre));
    }

    void salvosAreWorkedOutUnlessThePlayerWantsTo() {
        WindowDriver driver;
        driver.openFile(dataPath("faults/salvo-question-marks.seabattle"));
        QTRY_VERIFY_WITH_TIMEOUT(!driver.game().deduced[1].places.empty(), coachWait);
        const auto questions = [&] {
            return driver.board("board1").picture().marks.at(Mark::Maybe).size();
        };
        QCOMPARE(questions(), 21);
        driver.clickRow("salvos", 0);
        const BoardPicture& picture = driver.board("board1").picture();
        QCOMPARE(picture.places, *driver.game().deduced[1].places[0]);
        for (const Cell cell : picture.lit.cells())
            QCOMPARE_GE(picture.lit.joinedTo(cell, Shapes::Straight).size(), 5);
        driver.choose("workOutSalvos");
        QCOMPARE(questions(), 28);
    }

    void myAimGoesByRecentUnaidedGames() {
        WindowDriver driver;
        const auto shown = [&](Level level, bool assisted) {
            for (int seed = 0; seed < 10; ++seed) {
                GameRecord record = againstComputer(placedGame({}, seed));
                playOut(record, level, [](const Game&) { return true; });
                record.assisted = assisted;
                driver.host().household().history().keep(record);
            }
            driver.click("trophies");
            const bool ready = QTest::qWaitFor(
                [&] { return driver.find("myAim")->accessibleName().contains("like"); }, coachWait);
            QString words = ready ? driver.find("myAim")->accessibleName() : QString();
            driver.click("battle");
            return words;
        };
        QCOMPARE(shown(Level::Mate, false), "My aim: like Mate’s");
        QCOMPARE(shown(Level::Captain, true), "My aim: like Mate’s");
    }

    void theHistoryShowsReopensAndErases() {
        WindowDriver driver;
        winIt(driver);
        driver.restart();
        QFile::remove(driver.path("history/index-1.tsv"));
        driver.click("trophies");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("shelf")->accessibleName().contains("1 game · 1 win"),
                                 coachWait);
        driver.click("myGames");
        driver.click("historyPage1");
        QTRY_COMPARE_WITH_TIMEOUT(
            driver.find<LineChart>("skillChart")->lines().front().values.size(), 1U, coachWait);
        QCOMPARE(driver.find<QTableWidget>("results")->item(0, 0)->text(), "won 1 of 1");
        driver.click("historyPage2");
        QCOMPARE(driver.find<StillBoard>("shipHeat")->picture().odds.size(), 6U);
        QCOMPARE(driver.find<StillBoard>("shotHeat")->picture().odds.size(), 5U);
        driver.click("historyPage0");
        driver.click("openGame");
        QVERIFY(awaitReview(driver));

        driver.key(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(driver.text("historyStatus"), "1 game.");
        driver.click("eraseHistory");
        driver.click("agree");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("historyStatus"),
                                  "No finished game of this kind yet.", coachWait);
    }

    void aChallengeGivesAFriendTheSameFleet() {
        WindowDriver driver;
        winIt(driver);
        driver.click("challenge");
        const QString code = driver.text("code");
        driver.click("copyCode");
        QCOMPARE(QApplication::clipboard()->text(), code);
        driver.restart();
        driver.click("friends");
        driver.click("friendsChallenge");
        driver.type(code.chopped(1));
        driver.key(Qt::Key_Return);
        QVERIFY(driver.text("verdict").contains("mistyped"));
        driver.type(code.right(1));
        driver.key(Qt::Key_Return);
        driver.click("ready");
        driver.clickOn(0, "A1 B1");
        QCOMPARE(driver.text("target"), "The score to beat is 7 shots.\nYour shots: 2");
        driver.clickOn(0, "C1 G3 G4 A6");
        QVERIFY(driver.text("news").endsWith("You sank it in 6 shots."));
        QVERIFY(driver.text("score").contains("1\u00a0:\u00a00"));

        // The computer is player 0 here, and must still have the red pen.
        driver.click("review");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("race") != nullptr, coachWait);
        const LineChart::Line& own = driver.find<LineChart>("race")->lines().front();
        QVERIFY(own.name == "You" && own.colour == theme::Role::Ink && own.values.back() == 6);
    }
};

QTEST_MAIN(TestCoach)
#include "test_coach.moc"
