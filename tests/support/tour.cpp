#include "support/tour.h"

#include "guide/guide.h"
#include "record/saved_game.h"
#include "session/new_games.h"
#include "support/playing.h"

#include "puzzle/maker.h"
#include <QtTest>

namespace seabattle::testing {
namespace {

/// A game played until player 0 must make this kind of decision, after at least `moves` moves.
GameRecord gameAt(const char* preset, int size, int moves, Must must) {
    for (int seed = 5;; ++seed) {
        GameRecord record = placedGame(findPreset(preset)->at(size), seed);
        playOut(record, Level::Mate, [&](const Game& game) {
            const auto next = game.pending();
            return countOf(record.moves) < moves || !next || next->player != 0 ||
                   next->must != must;
        });
        record.salt = newRecord(record.rules, againstComputer(record).seats, 0).salt;
        if (replay(record).pending())
            return againstComputer(record, Level::Captain);
    }
}

void tourOfBattleAndReview(WindowDriver& driver, const Visit& take) {
    driver.open(gameAt("classic", 10, 38, Must::Fire));
    driver.moveTo(driver.pointOf(at("G5"), "board1"));
    take("classic");
    driver.open(gameAt("salvo", 10, 6, Must::Fire));
    driver.clickOn(1, "B2 G8 I3");
    take("salvo");
    GameRecord reviewed = placedGame({}, 3);
    playOut(reviewed, Level::Cadet, [](const Game&) { return true; });
    driver.open(againstComputer(reviewed, Level::Cadet));
    driver.click("review");
    waitFor([&] { return driver.find("moment0") != nullptr; });
    take("review-summary");
    driver.click("moment0");
    waitFor([&] { return !driver.text("oddsKind").isEmpty(); });
    take("review");
}

void tourOfEndings(WindowDriver& driver, const Visit& take) {
    // The person plays like a child, and so has something to learn.
    for (const int winner : {0, 1}) {
        GameRecord record;
        for (int seed = 0; seed == 0 || replay(record).outcome()->winner != winner; ++seed) {
            record = placedGame({}, seed);
            playOut(record, Level::CabinBoy, [](const Game&) { return true; });
        }
        const Cell last = record.moves.back().cells.front();
        if (winner == 0)
            record.moves.pop_back();
        driver.open(againstComputer(record, Level::Captain));
        if (winner == 0)
            driver.click(driver.pointOf(last, "board1"));
        waitFor([&] { return driver.find("showMe") != nullptr; });
        take(winner == 0 ? "victory" : "defeat");
    }
    driver.click("moves");
    take("moves");
    driver.key(Qt::Key_F2);
    for (const char* name : {"todays-fleet", "known-fleet"}) {
        driver.click("todaysFleet");
        waitFor([&] { return driver.find("goals") != nullptr; });
        take(name);
        playToTheEnd(driver);
        finishBriefWork();
        take(name + QString("-end"));
        driver.key(Qt::Key_F2);
    }
    for (const bool known : {false, true}) {
        driver.host().takeAs(challengeOfTheDay({2027, 1, 1}),
                             driver.preferences().choices().ownSeat());
        waitFor([&] { return driver.find("ready") != nullptr; });
        take(known ? "known-fleet-placing" : "challenge-placing");
        driver.click("ready");
        take(known ? "challenge-again" : "challenge-taken");
        driver.key(Qt::Key_F9);
        driver.click("agree");
        driver.key(Qt::Key_F2);
    }
}

void tourOfGames(WindowDriver& driver, const Visit& take) {
    driver.open(gameAt("salvo", 20, 14, Must::Fire));
    take("salvo-20");
    driver.open(gameAt("mines", 20, 150, Must::DiscloseShip));
    take("mines");
    driver.open(gameAt("flying-dutchman", 20, 200, Must::Relocate));
    take("dutchman");
    driver.click("redraw");
    take("redraw");
    GameRecord finished = gameAt("milton-bradley", 15, 1, Must::Fire);
    playOut(finished, Level::Mate, [](const Game&) { return true; });
    driver.open(finished);
    take("end");
    driver.open({.rules = findPreset("mines")->at(15)});
    take("curtain");
    driver.click("lift");
    driver.drag(driver.pointInDock(0), driver.pointOf(at("C3")));
    driver.press(driver.pointInDock(1));
    driver.moveTo(driver.pointOf(at("F4")));
    take("placing");
    driver.release(driver.pointOf(at("F4")));
}

void tourOfWeapons(WindowDriver& driver, const Visit& take) {
    const auto armed = [](const char* preset, int size, int sonarsLeft) {
        GameRecord record = placedGame(withWeapons(findPreset(preset)->at(size)), 7);
        record.moves = {{record.first, MoveKind::Sonar, cells("G8")},
                        {opponentOf(record.first), MoveKind::Sonar, cells("C8")}};
        playOut(record, Level::Cadet, [&](const Game& game) {
            return game.pending()->player != 0 ||
                   Evidence(record.rules, game.view({}).eventsOn(1))
                           .tally.weaponsLeft[Weapon::Sonar] > sonarsLeft;
        });
        return againstComputer(record, Level::Captain);
    };
    driver.open(armed("classic", 10, 4));
    driver.clickOn(1, "J1");
    driver.awaitPerson();
    driver.click("bomb");
    driver.moveTo(driver.pointOf(at("B2"), "board1"));
    take("weapons");
    driver.click("torpedo");
    driver.clickOn(1, "J4");
    take("torpedo");
    driver.open(armed("classic", 20, 11));
    driver.click("helpMe");
    take("weapons-20");
    driver.key(Qt::Key_F9);
    driver.click("agree");
    driver.click("review");
    waitFor([&] { return driver.find("moment0") != nullptr; });
    driver.key(Qt::Key_Home);
    take("weapons-review");

    driver.open(onPaper({.rules = withWeapons(findPreset("classic")->at(20))}));
    useWeapon(driver, Weapon::Sonar, cells("A1"));
    take("paper-sonar");
    driver.click("saySteps3");
    take("weapons-for-two");
    useWeapon(driver, Weapon::Torpedo, cells("A5 T5"));
    take("paper-torpedo");
}

void tourOfPuzzles(WindowDriver& driver, const Visit& take) {
    const auto hint = [&](int clicks) {
        driver.click("hint");
        waitFor([&] { return driver.find("goOn") != nullptr; });
        for (int click = 0; click < clicks; ++click)
            driver.click("goOn");
    };
    driver.key(Qt::Key_F2);
    openPuzzle(driver, makePuzzle(10, Difficulty::Medium, 2));
    for (int step = 0; step < 9; ++step)
        hint(3);
    hint(1);
    take("puzzle");
    driver.click("back");
    openPuzzle(driver, makePuzzle(15, Difficulty::Hard, 1));
    hint(2);
    take("puzzle-15");
    driver.click("back");
    driver.click("easy");
    waitFor([&] { return driver.find("penShip") != nullptr; });
    take("puzzle-6");
    solveByHand(driver);
    take("puzzle-solved");
    driver.click("back");
    waitFor([&] { return driver.find("unfinishedPuzzle") != nullptr; });
    take("puzzles");
    driver.click("ownPuzzle");
    driver.fill("rowCounts", "2 1 3 0 2 2");
    driver.fill("columnCounts", "3 1 2 1 2 2");
    finishBriefWork();
    take("own-puzzle");
    driver.click("close");
    driver.click("printPuzzles");
    driver.key(Qt::Key_Down);
    driver.key(Qt::Key_Return);
    waitFor([&] { return driver.find("savePdf") != nullptr; });
    take("print-puzzles");
    driver.click("close");
    driver.click("battle");
}

void tourOfVoyage(WindowDriver& driver, const Visit& take) {
    const Logbook logbook =
        driver.host().household().logbookOf(driver.preferences().choices().ownSeat().id);
    const auto passUpTo = [&](int end) {
        driver.click("battle");
        for (int index = 0; index < end; ++index)
            logbook.note(missions()[index].id, std::array{7, 3, 5, 1}[index % 4]);
        driver.click("voyage");
    };
    driver.click("voyage");
    take("voyage-start");
    passUpTo(7);
    waitFor([&] { return driver.find("farewell") != nullptr; });
    take("gift");
    driver.click("wearFace");
    take("voyage");
    passUpTo(countOf(missions()));
    for (int island = 1; island < islandCount; ++island) {
        waitFor([&] { return driver.find("farewell") != nullptr; });
        take("gift" + QString::number(island));
        driver.click("close");
        passUpTo(0);
    }
    for (const Mission& mission : missions()) {
        driver.click(QString("mission-") + mission.id);
        take(QString("map-") + mission.id);
    }
    for (const QString id : {"first-shots", "sonar", "hiding", "cadet", "mate", "sure-cell"}) {
        setSail(driver, *findMission(id));
        if (driver.game().must(Must::Place))
            decideByHand(driver, *driver.game().decision, 0);
        take("mission-" + id);
        playToTheEnd(driver);
        finishLongWork(false);
        finishBriefWork();
        take("mission-" + id + "-end");
        driver.key(Qt::Key_F2);
    }
    driver.click("player0");
    take("faces");
    driver.click("close");
    driver.click("battle");
}

void tourOfPresets(WindowDriver& driver, const Visit& take) {
    for (const Preset& preset : presets()) {
        GameRecord record = againstComputer({.rules = preset.at(10)});
        record.seats[0].name = "Անի";
        driver.open(record);
        take(QString("intro-") + preset.id.c_str());
    }
    driver.open(gameAt("milton-bradley", 10, 50, Must::Fire));
    take("milton-bradley");
    driver.open(gameAt("milton-bradley", 20, 300, Must::Fire));
    take("milton-bradley-20");
    GameRecord crowded = SavedGame::load(dataPath("faults/big60-summary30-late.seabattle"));
    crowded.seats[0].name.clear();
    driver.open(crowded);
    take("sixty-ships");
    GameRecord drawn =
        againstComputer(gameWith(rulesFrom("{'ships':[1],'lastTurn':true}"), {{cells("C3")}}));
    drawn.first = 1;
    drawn.moves = {{1, MoveKind::Fire, cells("C3")}};
    driver.open(drawn);
    take("last-turn");
    driver.click(driver.pointOf(at("C3"), "board1"));
    take("draw");
}

void tourOfRules(WindowDriver& driver, const Visit& take) {
    driver.restart();
    driver.click("flying-dutchman");
    driver.click("opponent3");
    take("start");
    driver.click("allUnfinished");
    take("unfinished");
    driver.click("close");
    driver.click("options");
    take("options");
    driver.click("close");
    driver.click("opponent5");
    driver.name(1, "Բաբկեն");
    driver.click("player0");
    take("players");
    driver.click("close");
    driver.click("player1");
    take("player-to-remove");
    driver.type("Բաբ");
    take("player-to-rename");
    driver.click("close");
    take("start-for-two");
    driver.click("player1");
    driver.click("removePlayer");
    driver.click("agree");
    driver.click("opponent3");

    driver.click("moreVariants");
    driver.key(Qt::Key_Down, {}, 2);
    QTest::qWait(100);
    take("variants");
    driver.click("newRules");
    driver.fill("shots", "3");
    take("editor");
    driver.key(Qt::Key_Escape);
    driver.click("agree");
    driver.click("chooseRules");
    take("start-variant");
    driver.click("play");
    driver.click("fill");
    driver.click("favourites");
    driver.click("keep");
    take("favourites");
    driver.click("close");
    driver.click("clear");
    take("bent");
    driver.key(Qt::Key_F4, Qt::ShiftModifier);
    take("print");
    driver.click("close");
}

void tourOfPaper(WindowDriver& driver, const Visit& take) {
    for (const auto& [preset, size] :
         {std::pair{"mines", 10}, {"salvo", 20}, {"milton-bradley", 10}}) {
        GameRecord record = onPaper(
            newRecord(findPreset(preset)->at(size), {Seat{}, Seat{.level = Level::Mate}}, 1));
        driver.open(record);
        const Waters sheet(0, placedGame(record.rules, 1).fleets[0]);
        playToTheEnd(driver, {sheet}, [&] {
            return driver.view().turns.size() > 11 && driver.find("called") != nullptr;
        });
        take(QString("paper-") + preset);
    }
    driver.key(Qt::Key_F9);
    driver.click("agree");
    driver.click("fairPlay");
    take("fair-play");
    driver.click("details");
    take("fair-play-details");
    driver.click("close");
    driver.click("inspect");
    driver.drag(driver.pointOf(at("B2")), driver.pointOf(at("E2")));
    take("sheet");
    driver.click("ready");
    driver.click("agree");
    take("inspected");
    GameRecord forTwo =
        onPaper({.rules = rulesFrom("{'mines':1,'minesweepers':1,'submarines':1}")});
    SavedGame::save(forTwo, driver.path("paper.seabattle"));
    driver.openFile(driver.path("paper.seabattle"));
    take("drawing");
    driver.click("drawn");
    driver.clickOn(1, "C3");
    driver.click("sayMiss");
    driver.clickRow("log", 0);
    take("mending");
    driver.click("close");
    driver.key(Qt::Key_F9, Qt::ControlModifier);
    take("foul");
    driver.click("demands0");
    take("sheet-with-mines");
    driver.click("back");
    take("demanded");
    forTwo.moves = {{0, MoveKind::Resign}};
    driver.open(forTwo);
    take("sheets-for-two");
    driver.open(tangledSheet().first);
    take("sheet-faults");
    driver.click("inspect");
    driver.click("ready");
    take("sheet-joining");
    for (const char* shape : {"'width':26,'height':4", "'width':4,'height':26"}) {
        driver.open(againstComputer(
            placedGame(rulesFrom(QByteArray("{'ships':[3,2,1],") + shape + '}'), 2)));
        take(driver.game().rules().width == 4 ? "tall" : "wide");
    }
}

void tourOfCoach(WindowDriver& driver, const Visit& take) {
    driver.open(gameAt("classic", 10, 38, Must::Fire));
    for (const char* help : {"helpMe", "odds", "empty", "hint"})
        driver.click(help);
    waitFor([&] { return driver.board("board1").picture().marks.contains(Mark::Choice); });
    take("coach");
    for (int game = 0; game < 2; ++game) {
        driver.open(gameAt("classic", 10, 80 + game, Must::Fire));
        playToTheEnd(driver);
    }
    driver.click("challenge");
    take("challenge");
    driver.click("close");
    driver.key(Qt::Key_F2);
    driver.click("trophies");
    QTest::qWait(300);
    take("trophies");
    driver.click("everyone");
    take("everyone");
    driver.click("close");
    driver.click("myGames");
    for (const QString page : {"0", "1", "2"}) {
        driver.click("historyPage" + page);
        take("history" + page);
    }
    driver.click("close");
    driver.click("battle");
    driver.click("learn");
    driver.key(Qt::Key_Home);
    for (int topic = 0; topic <= static_cast<int>(Topic::Hiding); ++topic) {
        if (contains(std::array{Topic::Diagonals, Topic::Hiding}, static_cast<Topic>(topic)))
            waitFor([&] { return !driver.text("measured").isEmpty(); });
        take("guide" + QString::number(topic));
        driver.key(Qt::Key_Down);
    }
    driver.click("close");
    driver.open(againstComputer({.draft = Draft{toLayout(classicFleet())}}));
    driver.click("rate");
    waitFor([&] { return driver.find("improve")->isEnabled(); });
    driver.click("improve");
    waitFor([&] {
        return driver.find("useImproved") != nullptr && !driver.text("ratingFigures").isEmpty();
    });
    take("rating");
    driver.click("close");
    driver.choose("themes");
    take("themes");
    driver.click("theme3");
    driver.click("close");
    driver.choose("nameShips");
    take("ship-names");
    driver.click("close");
    driver.open(gameAt("milton-bradley", 10, 40, Must::Fire));
    take("starships");
    driver.choose("theme2");
    driver.open(gameAt("mines", 10, 40, Must::Fire));
    take("night");
    driver.key(Qt::Key_F1);
    take("rules");
    driver.key(Qt::Key_Escape);
    driver.choose("theme0");
}

} // namespace

void waitFor(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 300'000))
        qFatal("the tour is stuck");
}

void tour(WindowDriver& driver, const Visit& take) {
    for (const auto part : {tourOfBattleAndReview, tourOfEndings, tourOfGames, tourOfWeapons,
                            tourOfPuzzles, tourOfVoyage, tourOfPresets, tourOfRules, tourOfPaper,
                            tourOfCoach, tourOfFarAway, tourOfMeetings})
        part(driver, take);
}

} // namespace seabattle::testing
