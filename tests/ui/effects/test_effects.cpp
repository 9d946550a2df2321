#include "effects/effects_layer.h"
#include "support/window_driver.h"
#include "text/remarks.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Opens a game at a pace that has effects.
EffectsLayer& openAnimated(WindowDriver& driver, const GameRecord& record) {
    driver.choose("pace3");
    if (record.hotSeat())
        driver.openForTwo(record);
    else
        driver.open(record);
    return *driver.window().findChild<EffectsLayer*>();
}

/// Fires without running the event loop, so that neither the clock nor the computer goes on.
void fireAndHold(WindowDriver& driver, EffectsLayer& layer, const QString& names) {
    driver.host().commands()->play({0, MoveKind::Fire, cells(names)});
    driver.host().stop();
    layer.seek(0);
}

std::vector<QImage> framesOf(const GameRecord& record, const QString& shots) {
    WindowDriver driver({960, 600});
    EffectsLayer& layer = openAnimated(driver, record);
    driver.moveTo({5, 100});
    fireAndHold(driver, layer, shots);
    std::vector<QImage> frames;
    for (int time = 0; layer.playing(); time += 130) {
        layer.seek(time);
        frames.push_back(driver.picture());
    }
    return frames;
}

} // namespace

class TestEffects : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResultShowsOnlyAsItsShellLands() {
        WindowDriver driver;
        EffectsLayer& layer = openAnimated(driver, againstComputer(classicGame()));
        const BoardPicture& picture = driver.board("board1").picture();
        fireAndHold(driver, layer, "A1");
        QVERIFY(!picture.has(Mark::Hit, at("A1")));
        QCOMPARE(driver.text("headline"), "Your turn. Fire!");
        layer.seek(static_cast<int>(flightTime.count()));
        QVERIFY(picture.has(Mark::Hit, at("A1")));
        QCOMPARE(driver.text("headline"), "Hit! Fire again.");

        driver.session().resume();
        fireAndHold(driver, layer, "A10"); // The last effect does not hold up the next shot.
        QCOMPARE(driver.view().turns.size(), 2U);
        layer.seek(600);
        QVERIFY(picture.figures.empty() && !picture.has(Mark::Border, at("B9")));
        layer.seek(5000);
        QVERIFY(!layer.playing() && picture.figures.size() == 1 &&
                picture.has(Mark::Border, at("B9")));
    }

    void reducedMotionAndInstantHaveNone_data() {
        QTest::addColumn<QString>("setting");
        QTest::newRow("reduced") << "reducedMotion";
        QTest::newRow("instant") << "pace0";
    }

    void reducedMotionAndInstantHaveNone() {
        QFETCH(QString, setting);
        WindowDriver driver;
        EffectsLayer& layer = openAnimated(driver, againstComputer(classicGame()));
        driver.choose(setting);
        fireAndHold(driver, layer, "A1");
        QVERIFY(!layer.playing() && driver.board("board1").picture().has(Mark::Hit, at("A1")));
    }

    void twoHiddenFleetsGiveTheSameFrames_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("shots");
        QTest::addColumn<QString>("otherShip");
        QTest::newRow("a miss") << QByteArray("{'ships':[5,1]}") << "H8" << "A3 B3 C3 D3 E3";
        QTest::newRow("a hit") << QByteArray("{'ships':[5,1]}") << "A1" << "A1 A2 A3 A4 A5";
        QTest::newRow("a sinking") << QByteArray("{'ships':[5,1]}") << "J1" << "A3 B3 C3 D3 E3";
        QTest::newRow("another shell of the salvo hits")
            << QByteArray("{'preset':'salvo','ships':[5,1]}") << "A1 E5 G3 J10"
            << "J6 J7 J8 J9 J10";
    }

    void twoHiddenFleetsGiveTheSameFrames() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, shots);
        QFETCH(QString, otherShip);
        const GameRecord record =
            againstComputer(gameWith(rulesFrom(rules), {{cells("A1 B1 C1 D1 E1"), cells("J1")}}));
        GameRecord twin = record;
        twin.fleets[1].ships[0] = cells(otherShip);
        const std::vector<QImage> frames = framesOf(record, shots);
        QVERIFY(frames.size() > 4 && frames[1] != frames[2] && frames[3] != frames[4]);
        QVERIFY(frames == framesOf(twin, shots));
    }

    void aHitIsSeenBeforeTheCurtainFalls() {
        WindowDriver driver;
        EffectsLayer& layer = openAnimated(driver, dutchmanGame());
        fireAndHold(driver, layer, "C5");
        layer.seek(400);
        QVERIFY(driver.find("lift") == nullptr && driver.board("board1").picture().figures.empty());
        QCOMPARE(driver.text("headline"), "Player 1: C5 — hit.");
        layer.seek(5000);
        QVERIFY(driver.find("lift") != nullptr);
    }

    void theComputerTalksUnlessAskedNotTo() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        QCOMPARE(driver.text("remark"), "Ready when you are.");
        driver.choose("remarks");
        driver.clickOn(1, "A1");
        QCOMPARE(driver.text("remark"), "");
    }

    void noRemarkIsMadeTwice() {
        GameRecord record = placedGame({}, 2);
        QStringList said;
        playOut(record, Level::Mate, [&](const Game& game) {
            said << Remarks::of(game.turns(), game.outcome(), 1, Level::Mate);
            return true;
        });
        said.removeAll(QString());
        QVERIFY(said.size() > 6);
        QCOMPARE(said.removeDuplicates(), 0);
    }

    void aFleetOfOneDoesNotStartWithItsLastShip() {
        WindowDriver driver;
        driver.open(againstComputer(gameWith(rulesFrom("{'ships':[2]}"), {{cells("A1 B1")}})));
        QCOMPARE(driver.text("shipsLeft1"), "1 ship left");
    }

    void theLastShipAndTheEndAreAnnounced() {
        WindowDriver driver;
        driver.open(againstComputer(
            gameWith(rulesFrom("{'ships':[2,1]}"), {{cells("A1 B1"), cells("J1")}})));
        driver.clickOn(1, "J1");
        QCOMPARE(driver.text("headline"), "Sunk! Fire again. One ship is left.");
        QCOMPARE(driver.text("shipsLeft1"), "Last ship!");
        QVERIFY(driver.find("ending") == nullptr);
        driver.clickOn(1, "A1 B1");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.find("ending")->accessibleName().isEmpty(), 60'000);
    }

    void theEnemysWholeLastTurnIsTold() {
        GameRecord record = againstComputer(classicGame());
        record.first = 1;
        for (const Cell cell : cells("A1 B1 C1 D1 J8"))
            record.moves.push_back({1, MoveKind::Fire, {cell}});
        WindowDriver driver;
        driver.open(record);
        QCOMPARE(driver.text("news"), "Mate: D1 — sunk: battleship, J8 — miss.");
    }

    void everyClassHasItsOwnDrawing() {
        WindowDriver driver;
        const Rules rules = findPreset("milton-bradley")->at(10);
        for (const char* choice : {"theme1", "theme3"}) {
            driver.choose(choice);
            const auto drawn = [](std::optional<ShipClass> shipClass) {
                QImage image(120, 40, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                drawFigure(painter, sideView(PieceKind::Ship, 3, Look::Afloat, shipClass), {}, 40);
                painter.end();
                return image;
            };
            QVERIFY(drawn(classOfPiece(rules, 2)) != drawn(classOfPiece(rules, 3)));
            QVERIFY(drawn(classOfPiece(rules, 2)) != drawn(ShipClass::Dutchman));
        }
    }
};

QTEST_MAIN(TestEffects)
#include "test_effects.moc"
