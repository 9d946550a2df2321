#include "record/play_json.h"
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
        Desk desk;
        desk.click(preset);
        desk.click("size" + QString::number(size));
        desk.click("opponent" + QString::number(opponent));
        desk.click("first2");
        desk.click("play");
        const Session& session = desk.session();
        QCOMPARE(session.rules(), findPreset(preset.toStdString())->rules[size]);
        QVERIFY(playToTheEnd(desk));
        const QString headline = desk.text("headline");
        QVERIFY2(headline.contains("win") && !headline.contains("turn"), qPrintable(headline));
        const auto pieces = emptyLayout(session.rules()).size();
        QCOMPARE(desk.board("board0").picture().figures.size(), pieces);
        QCOMPARE(desk.board("board1").picture().figures.size(), pieces);
        QVERIFY(desk.find("summary") != nullptr);
        QVERIFY(desk.find("fire") == nullptr);

        const auto score = session.score();
        QCOMPARE(score[0] + score[1], 1);
        desk.click("rematch");
        QCOMPARE(desk.session().score(), score);
        QCOMPARE(desk.session().personsDecision(), (Decision{0, Must::Place}));
    }

    void theThirdClickIsAShot() {
        Desk desk;
        desk.click("play");
        QCOMPARE(desk.session().seats()[1].level, Level::Captain);
        desk.click("ready");
        QVERIFY(desk.awaitPerson());
        desk.clickOn(1, "E5");
        QCOMPARE(cellsOf(desk.session().view().eventsOn(1).at(0)), cells("E5"));
    }

    void theKeyboardAloneReachesTheFirstShot() {
        Desk desk;
        desk.key(Qt::Key_Return);
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(desk.awaitPerson());
        desk.key(Qt::Key_Right, {}, 3);
        desk.key(Qt::Key_Down);
        desk.key(Qt::Key_Return);
        QCOMPARE(cellsOf(desk.session().view().eventsOn(1).at(0)), cells("C2"));
    }

    void theStartScreenRemembers() {
        Desk desk;
        for (const char* choice : {"flying-dutchman", "size1", "decks2", "first1"})
            desk.click(choice);
        desk.click("opponent" + QString::number(levelWords.size()));
        desk.click("name1");
        desk.type("Բաբկեն");
        desk.restart();
        desk.click("play");
        QCOMPARE(desk.session().rules(),
                 rulesFrom("{'preset':'flying-dutchman','size':15,'ships':[7]}"));
        QCOMPARE(desk.session().seats(), (std::array{Seat{}, Seat{"Բաբկեն"}}));
        QCOMPARE(desk.session().rematch().first, 0);
    }
};

QTEST_MAIN(TestWholeGames)
#include "test_whole_games.moc"
