#include "record/play_json.h"
#include "session/finished_games.h"
#include "support/playing.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestWholeGames : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPresetIsPlayedToTheEnd_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("opponent");
        QTest::addColumn<int>("size");
        const int hotSeat = countOf(levelWords);
        int level = 0;
        for (const Preset& preset : presets()) {
            for (const int opponent : {level++ % 2, 2 + level % 2})
                QTest::addRow("%s, %s", preset.id.c_str(), levelWords[opponent])
                    << preset.id.c_str() << opponent << 0;
            QTest::addRow("%s, hot-seat", preset.id.c_str()) << preset.id.c_str() << hotSeat << 0;
        }
        QTest::newRow("mines, 15") << "mines" << hotSeat << 1;
        QTest::newRow("salvo, 20") << "salvo" << 3 << 2;
    }
    void everyPresetIsPlayedToTheEnd() {
        QFETCH(QString, preset);
        QFETCH(int, opponent);
        QFETCH(int, size);
        WindowDriver driver;
        driver.click(preset);
        driver.click("size" + QString::number(size));
        driver.click("opponent" + QString::number(opponent));
        for (const char* choice : {"options", "first2", "close"})
            driver.click(choice);
        driver.click("play");
        const Perspective& game = driver.game();
        QCOMPARE(game.rules(), findPreset(preset.toStdString())->rules[size]);
        QVERIFY(playToTheEnd(driver));
        const QString headline = driver.text("headline");
        QVERIFY2(headline.contains("win") && !headline.contains("turn"), qPrintable(headline));
        const auto pieces = emptyLayout(game.rules()).size();
        QCOMPARE(driver.board("board0").picture().figures.size(), pieces);
        QCOMPARE(driver.board("board1").picture().figures.size(), pieces);
        QVERIFY(driver.find("ending") != nullptr);
        driver.click("moves");
        QVERIFY(driver.find("summary") != nullptr);
        QVERIFY(driver.find("fire") == nullptr);

        const auto score = game.score;
        QCOMPARE(score[0] + score[1], 1);
        driver.click("rematch");
        QCOMPARE(driver.game().score, score);
        QCOMPARE(driver.personsDecision(), (Decision{0, Must::Place}));
    }

    void theThirdClickIsAShot() {
        WindowDriver driver;
        driver.click("play");
        QCOMPARE(driver.session().record().seats[1].level, Level::Cadet);
        driver.click("ready");
        QVERIFY(driver.awaitPerson());
        driver.clickOn(1, "E5");
        QCOMPARE(cellsOf(driver.view().eventsOn(1).at(0)), cells("E5"));
    }

    void theKeyboardAloneReachesTheFirstShot() {
        WindowDriver driver;
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(driver.awaitPerson());
        driver.key(Qt::Key_Right, {}, 3);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Return);
        QCOMPARE(cellsOf(driver.view().eventsOn(1).at(0)), cells("C2"));
    }

    void theStartScreenRemembers() {
        WindowDriver driver;
        for (const char* choice :
             {"flying-dutchman", "size1", "options", "decks2", "first1", "close"})
            driver.click(choice);
        driver.click("opponent" + QString::number(levelWords.size()));
        driver.name(1, "Բաբկեն");
        driver.restart();
        driver.click("play");
        QCOMPARE(driver.game().rules(),
                 rulesFrom("{'preset':'flying-dutchman','size':15,'ships':[7]}"));
        QVERIFY(driver.game().seats.shared() && driver.game().seats.name(0).isEmpty());
        QCOMPARE(driver.game().seats.name(1), "Բաբկեն");
        QCOMPARE(rematchOf(driver.session().record()).first, 0);
    }
};

QTEST_MAIN(TestWholeGames)
#include "test_whole_games.moc"
