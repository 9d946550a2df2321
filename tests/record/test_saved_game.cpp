#include "record/envelope.h"
#include "record/files.h"
#include "record/rule_set.h"
#include "record/saved_game.h"
#include "storage/favourites.h"
#include "support/samples.h"

#include <QtTest>
#include <thread>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QByteArray smallGame() {
    return withDoubleQuotes("{'format':'seabattle','version':1,'rules':{'ships':[2]},'first':0,\n"
                            "'fleets':[{'ships':[['A1','B1']]},{'ships':[['B7','B8']]}],\n"
                            "'moves':[{'player':0,'fire':['B7']}]}\n");
}

} // namespace

class TestSavedGame : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensVersion1() {
        const GameRecord record = SavedGame::load(dataPath("version1/salvo.seabattle"));
        QCOMPARE(record.rules, rulesFrom("{'preset':'salvo'}"));
        QCOMPARE(record.seats[0].name, "Անի");
        QCOMPARE(record.seats[1].level, Level::Mate);
        QCOMPARE(record.score, (std::array{2, 1}));
        QCOMPARE(record.aimingSeed, 22U);
        QCOMPARE(record.guesses[1], (Guesses{{at("A1"), Guess::Ship}, {at("J10"), Guess::Water}}));
        QCOMPARE(replay(record).pending(), (Decision{1, Must::Fire, 7}));

        const GameRecord placing = SavedGame::load(dataPath("version1/placing.seabattle"));
        QCOMPARE(placing.draft.value().sketch, cells("C3 D4"));
        QCOMPARE(replay(placing).pending(), (Decision{1, Must::Place}));
        const GameRecord armed = SavedGame::load(dataPath("version1/weapons.seabattle"));
        QCOMPARE(replay(armed).turns().back().events.size(), 4U);
        for (const GameRecord& sample : {record, placing, armed})
            QVERIFY(SavedGame::read(SavedGame::write(sample)) == sample);
    }

    void opensAPaperGameOfVersion1() {
        const GameRecord record = SavedGame::load(dataPath("version1/paper.seabattle"));
        QCOMPARE(record.title, "Малютка");
        QVERIFY(record.onPaper[0] && record.assisted);
        QCOMPARE(replay(record).outcome(), (Outcome{1, false, true}));
        // A seal that a player copied must still fit after an upgrade. This one is from sha256sum.
        QCOMPARE(envelopesOf(record).at(0).hash(),
                 "92053486ab821e1c009e820fccf734ee7302a75f06d6592b37a7e582da153c73");
        QCOMPARE(SavedGame::write(record), contentsOf(dataPath("version1/paper.seabattle")));
    }

    void opensRulesAndLayoutsOfVersion1() {
        const QByteArray file = contentsOf(dataPath("version1/house.seabattle-rules"));
        const RuleSet set{
            "Պապիկի կանոնները",
            rulesFrom(
                "{'width':12,'height':7,'ships':[4,3,2],'shapes':'bent','touching':'corners','mines':2,'minePenalty':'skip'}")};
        QCOMPARE(RuleSet::read(file), set);
        QCOMPARE(RuleSet::read("\xef\xbb\xbf" +
                               QJsonDocument::fromJson(file).toJson().replace("\n", "\r\n")),
                 set);
        QCOMPARE(RuleSet::read(contentsOf(dataPath("version1/paper.seabattle"))).name, "Малютка");
        QCOMPARE(refusalOf([&] { RuleSet::read(QByteArray(file).replace("n\":1", "n\":2")); }),
                 "bad-file");

        const QTemporaryDir folder;
        const FileStore drawer(folder.filePath(fileNameFor("Оля")), ".json");
        drawer.add(contentsOf(dataPath("version1/layout.json")));
        drawer.add("damaged");
        int damaged = 0;
        const auto kept = Favourites(folder.path(), " оля")
                              .fitting(rulesFrom("{'ships':[1,2],'mines':1}"), &damaged);
        QCOMPARE(kept.at(0).fleet, (Fleet{{cells("D5"), cells("A1 B1")}, cells("J9")}));
        QCOMPARE(damaged, 1);
    }

    void opensAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + smallGame();
        QTest::newRow("CRLF") << smallGame().replace("\n", "\r\n");
        QTest::newRow("indented and sorted") << QJsonDocument::fromJson(smallGame()).toJson();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString(smallGame())));
        for (const char* cell : {"b7", "B-7", "B 7"})
            QTest::newRow(cell) << smallGame().replace("B7", cell);
    }
    void opensAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        QVERIFY(SavedGame::read(text) == SavedGame::read(smallGame()));
    }

    void namesTheCauseOfARefusal_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* field) {
            return smallGame().insert(1, withDoubleQuotes(field) + ',');
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << smallGame().left(100) << "line 2";
        QTest::newRow("another format") << QByteArray("{}") << "not a saved Sea Battle game";
        QTest::newRow("newer") << smallGame().replace("\"version\":1", "\"version\":7")
                               << "version 7";
        QTest::newRow("too large") << smallGame() + QByteArray(mostJsonBytes, ' ') << "4 MB";
        QTest::newRow("too deep") << with("'x':" + QByteArray(32, '[') + QByteArray(32, ']'))
                                  << "32 levels";
        QTest::newRow("bad cell") << smallGame().replace("B8", "8") << "fleets[1].ships[0][1]";
        QTest::newRow("bad fleet") << smallGame().replace("B8", "B9") << "Fleet 2";
        QTest::newRow("bad move") << smallGame().replace("\"player\":0", "\"player\":1")
                                  << "Move 1 is out of turn";
        QTest::newRow("bad level")
            << with("'players':[{},{'level':'pirate'}]") << "players[1].level";
        QTest::newRow("nobody") << with("'players':[{'level':'mate'},{'level':'mate'}]")
                                << "players";
        QTest::newRow("bad draft")
            << with("'draft':{'pieces':[['A1','Z9']],'sketch':[]}") << "draft.pieces";
        QTest::newRow("bad guess")
            << with("'guesses':[{},{'ship':['A99']}]") << "guesses[1].ship[0]";
    }
    void namesTheCauseOfARefusal() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        try {
            replay(SavedGame::read(text));
            QFAIL("accepted");
        } catch (const Refusal& refusal) {
            QVERIFY2(refusal.message.contains(cause), qPrintable(refusal.message));
        }
    }

    void replacesAndRemovesAFileThatIsBeingRead() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.seabattle");
        const auto whileRead = [&](const std::function<void()>& change) {
            QFile reader(path);
            QVERIFY(reader.open(QIODevice::ReadOnly));
            const std::jthread scanner([&] {
                QThread::msleep(50);
                reader.close();
            });
            change();
        };
        writeFile(path, "old");
        whileRead([&] { Files::write(path, "new"); });
        QCOMPARE(contentsOf(path), "new");
        whileRead([&] { QVERIFY(Files::remove(path)); });
        QVERIFY(!QFile::exists(path));
    }

    void savesUnderAnyNameAndReportsFailure() {
        const QTemporaryDir folder;
        const GameRecord record = SavedGame::read(smallGame());
        SavedGame::save(record, folder.filePath("Ծով и море.seabattle"));
        QVERIFY(SavedGame::load(folder.filePath("Ծով и море.seabattle")) == record);
        QCOMPARE(refusalOf([&] { SavedGame::save(record, folder.filePath("none/x")); }),
                 "bad-file");
        QCOMPARE(refusalOf([&] { SavedGame::save(record, folder.path()); }), "bad-file");
        QCOMPARE(refusalOf([&] { SavedGame::load(folder.filePath("none")); }), "bad-file");
    }
};

QTEST_GUILESS_MAIN(TestSavedGame)
#include "test_saved_game.moc"
