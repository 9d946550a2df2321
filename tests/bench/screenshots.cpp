// Pictures of the real window in mid-game.
// Usage: screenshots FOLDER [LANGUAGE [WIDTH HEIGHT]]. With a language, every screen is taken.

#include "support/playing.h"

#include <QApplication>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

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

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Desk desk({arguments.value(3, "1360").toInt(), arguments.value(4, "780").toInt()});
    const auto take = [&](const QString& name) {
        const QImage window = desk.picture();
        (desk.dialog() != nullptr ? desk.dialog()->grab().toImage() : window)
            .save(arguments.value(1, ".") + '/' + name + ".png");
    };
    desk.choose("language-" + arguments.value(2, "en"));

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
    while (desk.find("moment0") == nullptr)
        QTest::qWait(50);
    if (arguments.size() > 2)
        take("review-summary");
    desk.click("moment0");
    QTest::qWait(700);
    take("review");
    if (arguments.size() <= 2)
        return 0;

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

    desk.open(gameAt("classic", 10, 38, Must::Fire));
    for (const char* help : {"odds", "empty", "hint"})
        desk.click(help);
    QTest::qWait(700);
    take("coach");
    for (int game = 0; game < 6; ++game) {
        desk.open(gameAt("classic", 10, 10 * game, Must::Fire));
        playToTheEnd(desk);
    }
    desk.click("challenge");
    take("challenge");
    desk.click("close");
    desk.key(Qt::Key_F3, Qt::ShiftModifier);
    QTest::qWait(1500);
    for (const QString page : {"0", "1", "2"}) {
        desk.click("historyPage" + page);
        take("history" + page);
    }
    desk.click("close");
    desk.key(Qt::Key_F2);
    desk.click("learn");
    for (const QString lesson : {"0", "1", "2", "3"}) {
        desk.click("lesson" + lesson);
        QTest::qWait(400);
        take("lesson" + lesson);
    }
    desk.click("close");
    desk.open(againstComputer({.draft = Draft{toLayout(classicFleet())}}));
    desk.click("rate");
    QTest::qWait(4000);
    take("rating");
}
