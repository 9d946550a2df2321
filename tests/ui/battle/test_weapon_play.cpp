#include "board/cell_words.h"
#include "effects/effect.h"
#include "effects/effects_layer.h"
#include "session/new_games.h"
#include "sound/speaker.h"
#include "support/playing.h"
#include "support/window_driver.h"

#include <QCheckBox>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

GameRecord armedGame() {
    return gameWith(withWeapons({}), classicFleet());
}

const BoardPicture& target(WindowDriver& driver) {
    return driver.board("board1").picture();
}

} // namespace

class TestWeaponPlay : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSwitchIsOffAtFirstAndSalvoSaysWhyItHasNone() {
        WindowDriver driver;
        const auto* box = driver.find<QCheckBox>("withWeapons");
        QVERIFY(!box->isChecked());
        driver.click("withWeapons");
        driver.click("salvo");
        QVERIFY(!box->isChecked() && !box->isEnabled());
        QCOMPARE(box->toolTip(), "A game of salvos has no weapons.");
        driver.click("classic");
        driver.restart();
        driver.click("play");
        QCOMPARE(driver.game().rules(), withWeapons({}));
    }

    void oneCardTeachesThemOnce() {
        WindowDriver driver;
        driver.click("withWeapons");
        driver.click("play");
        if (driver.text("introTitle") == "Classic")
            driver.click("gotIt");
        QCOMPARE(driver.text("introTitle"), "Weapons");
        driver.click("gotIt");
        driver.open(againstComputer({.rules = withWeapons({})}));
        QVERIFY(driver.find("intro") == nullptr);
    }

    void noSlipSpendsAWeapon() {
        WindowDriver driver;
        driver.openForTwo(armedGame());
        driver.click("bomb");
        driver.doubleClick(driver.pointOf(at("B2"), "board1"));
        driver.clickOn(1, "E7");
        QCOMPARE(target(driver).sight.value().path, CellSet(cells("D6 E6 F6 D7 E7 F7 D8 E8 F8")));
        driver.key(Qt::Key_Escape);
        QVERIFY(!target(driver).sight);
        driver.key(Qt::Key_PageDown);
        driver.hold(Qt::Key_Return);
        QVERIFY(driver.view().turns.empty());

        driver.click("bomb");
        driver.clickOn(1, "B2 B2");
        QCOMPARE(driver.view().turns.at(0).events.size(), 10U);
        QCOMPARE(driver.view().pending->player, 1);
        QCOMPARE(driver.find("stock0")->accessibleName().section(": ", 1),
                 "5 sonars, 0 bombs, 1 torpedo");
        // The next player has a plain shot in hand, and a bomb of their own.
        QVERIFY(driver.find<QAbstractButton>("plainShot")->isChecked());
        QVERIFY(driver.find("bomb")->isEnabled());
    }

    void theKeyboardAloneSendsATorpedoDownAnEdge() {
        WindowDriver driver;
        driver.openForTwo(armedGame());
        driver.key(Qt::Key_PageUp);
        QCOMPARE(driver.text("headline"), "Send the torpedo!");
        driver.key(Qt::Key_Left);
        driver.key(Qt::Key_Return);
        QVERIFY(driver.text("news").contains("A1→J1"));
        driver.key(Qt::Key_Space);
        QVERIFY(driver.text("news").contains("A1→A10"));
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.session().record().moves.at(0),
                 (Move{0, MoveKind::Torpedo, cells("A1 A10")}));
    }

    void anEchoStaysAndItsRingGoesWithAHit() {
        WindowDriver driver;
        driver.open(againstComputer(armedGame(), Level::Cadet));
        useWeapon(driver, Weapon::Sonar, cells("J8"));
        QVERIFY(driver.awaitPerson());
        QVERIFY(driver.text("news").contains("J8 — sonar: 3 steps"));
        const auto wordsFor = [&](const char* cell) {
            return CellWords::of(target(driver), driver.board("board1").labels(), at(cell));
        };
        QCOMPARE(wordsFor("G10"), "G10, on the ring of the sonar at J8");
        QCOMPARE(wordsFor("I9"), "I9, the sonar heard no ship here");
        const auto turns = driver.view().turns.size();
        driver.clickOn(1, "I9");
        QCOMPARE(driver.view().turns.size(), turns);
        driver.clickOn(1, "G10");
        QCOMPARE(target(driver).echoes.at(0), (BoardPicture::Heard{{1, at("J8"), 3}}));
    }

    void aBombInTheAirGivesNothingAway() {
        WindowDriver driver;
        driver.open(againstComputer(armedGame(), Level::Cadet));
        useWeapon(driver, Weapon::Sonar, cells("J8"));
        QVERIFY(driver.awaitPerson());
        const auto rings = target(driver).echoes;
        driver.preferences().change([](Choices& choices) { choices.pace = Pace::Slow; });
        useWeapon(driver, Weapon::Bomb, cells("G9"));
        auto* effects = driver.window().findChild<EffectsLayer*>();
        effects->seek(0);
        QCOMPARE(target(driver).echoes, rings);
        QCOMPARE(driver.text("news"), "");
        effects->seek(2000);
        QVERIFY(target(driver).echoes != rings);
    }

    void eachWeaponHasASoundAndAPictureOfItsOwn() {
        Preferences preferences(QTemporaryDir().filePath("settings.ini"));
        Speaker speaker(preferences);
        QSignalSpy heard(&speaker, &Speaker::sounded);
        const std::vector before(2, DeducedBoard(armedGame().rules, {}));
        for (const auto& [move, sound, kind] :
             {std::tuple{Move{0, MoveKind::Sonar, cells("J8")}, Sound::Sonar, Effect::Kind::Ping},
              {{0, MoveKind::Bomb, cells("B2")}, Sound::Plane, Effect::Kind::Plane},
              {{0, MoveKind::Torpedo, cells("J10 A10")}, Sound::Torpedo, Effect::Kind::Wake}}) {
            GameRecord record = armedGame();
            record.moves = {move};
            const Events events = replay(record).turns().front().events;
            const auto effects =
                effectsOf(events, false, before, {before[0], {record.rules, events}});
            QCOMPARE(effects.front().kind, kind);
            QCOMPARE(std::ranges::count(effects, true, &Effect::carried), countOf(events) - 1);
            heard.clear();
            speaker.follow({Reported{0, events}}, 0);
            QTRY_VERIFY(!heard.empty());
            QCOMPARE(heard.front().front().value<Sound>(), sound);
        }
    }

    void aPaperPlayerAnswersAndCanMendAnEcho() {
        WindowDriver driver;
        driver.open(onPaper({.rules = withWeapons({})}));
        useWeapon(driver, Weapon::Sonar, cells("E5"));
        driver.click("saySteps5");
        QVERIFY(driver.text("news").startsWith("That cannot be: count the steps from E5 again."));
        driver.type("2");
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.view().eventsOn(1), (Events{Echo{1, at("E5"), 2}}));
        useWeapon(driver, Weapon::Bomb, cells("A1"));
        driver.click("sayMiss");
        driver.click("sendSalvo");
        QCOMPARE(driver.view().eventsOn(0).size(), 5U);
        driver.clickRow("log", 0);
        driver.click("saySteps1");
        QCOMPARE(driver.view().eventsOn(1), (Events{Echo{1, at("E5"), 1}}));
        QCOMPARE(driver.view().eventsOn(0).size(), 5U);
    }

    void aGameIsPlayedToItsEnd_data() {
        QTest::addColumn<bool>("paper");
        QTest::newRow("{'preset':'mines'}") << false;
        QTest::newRow("{'preset':'flying-dutchman','size':10}") << false;
        QTest::newRow("{'preset':'milton-bradley','width':7,'height':7,'ships':[4,3,2]}") << true;
    }
    void aGameIsPlayedToItsEnd() {
        QFETCH(bool, paper);
        const GameRecord placed =
            againstComputer(placedGame(withWeapons(rulesFrom(QTest::currentDataTag())), 1));
        WindowDriver driver;
        driver.open(paper ? onPaper(newRecord(placed.rules, placed.seats, 0)) : placed);
        QVERIFY(playToTheEnd(driver,
                             {paper ? std::optional(Waters(0, placed.fleets[0])) : std::nullopt}));
        for (const int board : {0, 1})
            QVERIFY(driver.game().deduced[board].evidence.tally.weaponsLeft !=
                    Stock::of(placed.rules));
    }
};

QTEST_MAIN(TestWeaponPlay)
#include "test_weapon_play.moc"
