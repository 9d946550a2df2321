#include "support/playing.h"
#include "text/character.h"
#include "theme/faces.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

Progress progressOf(WindowDriver& driver) {
    finishBriefWork();
    return driver.host().household().logbookOf(driver.preferences().choices().ownSeat().id).read();
}

/// Plays from the map to the end of a try, and back.
bool tryMission(WindowDriver& driver, const Mission& mission) {
    setSail(driver, mission);
    if (mission.kind == Mission::Kind::Puzzle)
        solveByHand(driver);
    else if (!playToTheEnd(driver))
        return false;
    driver.key(Qt::Key_F2);
    return appears(driver, "setSail");
}

} // namespace

class TestSailing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstMissionNeedsOnlyItsFrame() {
        WindowDriver driver;
        driver.click("voyage");
        driver.click("mission-border");
        QVERIFY(!driver.find("setSail")->isEnabled());
        setSail(driver, missions().front());
        QVERIFY(driver.find("board0") == nullptr);
        QVERIFY(contains(decksOf(driver.session().record().fleets[1]),
                         *driver.board("board1").picture().marks.at(Mark::Choice).nth(0)));
        while (!driver.game().over())
            driver.click(driver.pointOf(
                *driver.board("board1").picture().marks.at(Mark::Choice).nth(0), "board1"));
        QTRY_VERIFY(driver.find("goals")->accessibleName().startsWith("Star won: Sink every ship"));
        driver.click("goOn");
        QVERIFY(says(driver, "missionTitle", "Finish them off"));
        driver.name(0, "Ani");
        driver.restart();
        QVERIFY(progressOf(driver).starsOf(missions().front()).test(0));
        QVERIFY(driver.host().household().ledger().entries.empty());
    }

    void aMissionOutlivesAKillAndAFailureIsOneClickFromAFreshTry() {
        WindowDriver driver;
        driver.click("voyage");
        setSail(driver, missions()[1]);
        decideByHand(driver, *driver.game().decision, 0);
        const GameRecord before = driver.session().record();
        driver.restart();
        driver.click("voyage");
        setSail(driver, missions()[1]);
        QVERIFY(driver.session().record().moves == before.moves);
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QCOMPARE(driver.find<QAbstractButton>("goOn")->text(), "Try again");
        QTRY_VERIFY(driver.find("lesson") != nullptr);
        driver.click("goOn");
        QTRY_VERIFY(!driver.game().over());
        QVERIFY(driver.session().record().moves != before.moves &&
                progressOf(driver).starCount() == 0);
    }

    void theWholeVoyageIsSailed() {
        WindowDriver driver;
        driver.click("voyage");
        for (const Mission& mission : missions()) {
            for (int tries = 0; progressOf(driver).starsOf(mission).none(); ++tries)
                QVERIFY2(tries < 20 && tryMission(driver, mission), mission.id);
            if ((mission.index() + 1) % missionsOnIsland == 0) {
                QVERIFY(appears(driver, "farewell"));
                driver.click("wearFace");
                QCOMPARE(driver.preferences().choices().ownSeat().face,
                         islandsFaces[mission.index() / missionsOnIsland]);
            }
        }
        driver.click("trophies");
        QTRY_VERIFY(driver.find("shelf")->accessibleDescription().contains(
            QString("Voyage: %1 stars").arg(progressOf(driver).starCount())));
    }

    void onlyTheFirstHuntOfTheDayCounts() {
        WindowDriver driver;
        driver.click("todaysFleet");
        QVERIFY(appears(driver, "goals") && !driver.game().mayResign());
        QVERIFY(playToTheEnd(driver));
        const int shots = countOf(driver.game().view.turns);

        QVERIFY(appears(driver, "otherWay"));
        driver.click("otherWay");
        const QString result = QGuiApplication::clipboard()->text();
        QCOMPARE(result.count("🟥"), 20);
        QCOMPARE(result.count("🟦"), shots - 20);
        driver.click("goOn");

        driver.click("todaysFleet");
        QVERIFY(appears(driver, "practice"));
        for (const Cell cell : decksOf(driver.session().record().fleets[1]))
            driver.click(driver.pointOf(cell, "board1"));
        driver.click("goOn");
        QCOMPARE(progressOf(driver).shots.begin()->second, shots);
        driver.click("trophies");
        QTRY_VERIFY(driver.find("shelf")->accessibleDescription().contains("Every day: 1 day"));
        QVERIFY(driver.find("shelf")->accessibleName().contains("0 wins · 0 medals"));
        driver.click("myGames");
        QTRY_VERIFY(driver.tableText("games", 0, 1).startsWith("The fleet of the day"));
    }

    void eachOpponentHasAVoiceAndAMemory() {
        QStringList lines;
        for (const Level level : levelsByStrength) {
            const Character character = Character::of(level);
            lines << character.greeting << character.afterLosing << character.afterWinning
                  << character.winning << character.losing << character.sinking << character.sunk
                  << character.hit;
        }
        QCOMPARE(lines.removeDuplicates(), 0);
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        for (const Level level : {Level::Captain, Level::Mate}) {
            driver.open(againstComputer(classicGame(), level));
            QCOMPARE(driver.text("remark"), level == Level::Mate ? Character::of(level).afterWinning
                                                                 : Character::of(level).greeting);
        }
    }
};

QTEST_MAIN(TestSailing)
#include "test_sailing.moc"
