#include "support/tour.h"

#include "support/playing.h"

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
        if (replay(record).pending())
            return againstComputer(record, Level::Captain);
    }
}

using Visit = std::function<void(const QString&)>;

void waitFor(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 300'000))
        qFatal("the tour is stuck");
}

void tourOfBattleAndReview(Desk& desk, const Visit& take) {
    desk.open(gameAt("classic", 10, 38, Must::Fire));
    desk.moveTo(desk.pointOf(at("G5"), "board1"));
    take("classic");
    desk.open(gameAt("salvo", 10, 6, Must::Fire));
    desk.clickOn(1, "B2 G8 I3");
    take("salvo");
    GameRecord reviewed = placedGame({}, 3);
    playOut(reviewed, Level::Cadet, [](const Game&) { return true; });
    desk.open(againstComputer(reviewed, Level::Cadet));
    desk.click("review");
    waitFor([&] { return desk.find("moment0") != nullptr; });
    take("review-summary");
    desk.click("moment0");
    waitFor([&] { return !desk.text("oddsKind").isEmpty(); });
    take("review");
}

void tourOfGames(Desk& desk, const Visit& take) {
    desk.open(gameAt("salvo", 20, 14, Must::Fire));
    take("salvo-20");
    desk.open(gameAt("mines", 20, 150, Must::DiscloseShip));
    take("mines");
    desk.open(gameAt("flying-dutchman", 20, 200, Must::Relocate));
    take("dutchman");
    desk.click("redraw");
    take("redraw");
    GameRecord finished = gameAt("milton-bradley", 15, 1, Must::Fire);
    playOut(finished, Level::Mate, [](const Game&) { return true; });
    desk.open(finished);
    take("end");
    desk.open({.rules = findPreset("mines")->at(15)});
    take("curtain");
    desk.click("lift");
    desk.drag(desk.pointInDock(0), desk.pointOf(at("C3")));
    desk.press(desk.pointInDock(1));
    desk.moveTo(desk.pointOf(at("F4")));
    take("placing");
    desk.release(desk.pointOf(at("F4")));
}

void tourOfRules(Desk& desk, const Visit& take) {
    desk.restart();
    desk.click("flying-dutchman");
    desk.click("opponent3");
    take("start");

    desk.click("moreVariants");
    desk.key(Qt::Key_Down);
    QTest::qWait(100);
    take("variants");
    desk.click("newRules");
    desk.fill("shots", "3");
    take("editor");
    desk.key(Qt::Key_Escape);
    desk.click("agree");
    desk.click("chooseRules");
    take("start-variant");
    desk.click("play");
    desk.click("fill");
    desk.click("favourites");
    desk.click("keep");
    take("favourites");
    desk.click("close");
    desk.click("clear");
    take("bent");
    desk.key(Qt::Key_F4, Qt::ShiftModifier);
    take("print");
    desk.click("close");
}

void tourOfPaper(Desk& desk, const Visit& take) {
    for (const auto& [preset, size] :
         {std::pair{"mines", 10}, {"salvo", 20}, {"milton-bradley", 10}}) {
        GameRecord record = onPaper(
            newRecord(findPreset(preset)->at(size), {Seat{}, Seat{.level = Level::Mate}}, 1));
        desk.open(record);
        const Waters sheet(0, placedGame(record.rules, 1).fleets[0]);
        playToTheEnd(desk, {sheet}, [&] {
            return desk.session().view().turns.size() > 11 && desk.find("called") != nullptr;
        });
        take(QString("paper-") + preset);
    }
    desk.key(Qt::Key_F9);
    desk.click("agree");
    desk.click("envelope");
    take("envelope");
    desk.click("close");
    desk.click("inspect");
    take("sheet");
    desk.click("ready");
    desk.click("agree");
    take("inspected");
    GameRecord forTwo = onPaper({});
    forTwo.moves = {{0, MoveKind::Resign}};
    desk.open(forTwo);
    take("sheets-for-two");
    for (const char* shape : {"'width':26,'height':4", "'width':4,'height':26"}) {
        desk.open(againstComputer(
            placedGame(rulesFrom(QByteArray("{'ships':[3,2,1],") + shape + '}'), 2)));
        take(desk.session().rules().width == 4 ? "tall" : "wide");
    }
}

void tourOfCoach(Desk& desk, const Visit& take) {
    desk.open(gameAt("classic", 10, 38, Must::Fire));
    for (const char* help : {"odds", "empty", "hint"})
        desk.click(help);
    waitFor([&] { return desk.board("board1").picture().marks.contains(Mark::Choice); });
    take("coach");
    for (int game = 0; game < 2; ++game) {
        desk.open(gameAt("classic", 10, 80 + game, Must::Fire));
        playToTheEnd(desk);
    }
    desk.click("challenge");
    take("challenge");
    desk.click("close");
    desk.key(Qt::Key_F3, Qt::ShiftModifier);
    QTest::qWait(300);
    for (const QString page : {"0", "1", "2"}) {
        desk.click("historyPage" + page);
        take("history" + page);
    }
    desk.click("close");
    desk.key(Qt::Key_F2);
    desk.click("learn");
    for (const QString lesson : {"0", "1", "2", "3"}) {
        desk.click("lesson" + lesson);
        waitFor([&] { return lesson == "0" || !desk.text("measured").isEmpty(); });
        take("lesson" + lesson);
    }
    desk.click("close");
    desk.open(againstComputer({.draft = Draft{toLayout(classicFleet())}}));
    desk.click("rate");
    waitFor([&] { return !desk.text("ratingFigures").isEmpty(); });
    take("rating");
    desk.click("close");
    desk.choose("theme3");
    desk.choose("nameShips");
    take("ship-names");
    desk.click("close");
    desk.open(gameAt("milton-bradley", 10, 40, Must::Fire));
    take("starships");
    desk.choose("theme2");
    desk.open(gameAt("mines", 10, 40, Must::Fire));
    take("night");
    for (const auto& [name, modifier] :
         {std::pair{"rules", Qt::NoModifier}, {"keys", Qt::ShiftModifier}}) {
        desk.key(Qt::Key_F1, modifier);
        take(name);
        desk.key(Qt::Key_Escape);
    }
    desk.choose("theme0");
}

} // namespace

void tour(Desk& desk, const Visit& take) {
    for (const auto part :
         {tourOfBattleAndReview, tourOfGames, tourOfRules, tourOfPaper, tourOfCoach})
        part(desk, take);
}

} // namespace seabattle::testing
