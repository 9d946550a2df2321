#include "compat/session.h"
#include "record/saved_game.h"
#include "storage/autosaves.h"
#include "storage/history.h"
#include "storage/statistics.h"
#include "support/samples.h"

#include <QtTest>
#include <thread>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// The person, with classicFleet(), fires at J10 and then one side resigns.
GameRecord shortGame(const QString& name, Level level, bool won) {
    GameRecord record = againstComputer(classicGame(), level);
    record.seats[0].name = name;
    record.moves = {{0, MoveKind::Fire, cells("J10")}, {won ? 1 : 0, MoveKind::Resign}};
    return record;
}

} // namespace

class TestHistory : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resultsAndHabitsArePerPlayerWithAssistedGamesApart() {
        const QTemporaryDir folder;
        const History history(folder.path());
        GameRecord helped = shortGame("Ани", Level::Mate, true);
        helped.assisted = true;
        for (const GameRecord& record :
             {shortGame("Ани", Level::Mate, true), shortGame(" ани\t", Level::Mate, false),
              shortGame("Ани", Level::Cadet, true), shortGame("Бат", Level::Mate, true), helped})
            history.keep(record);
        const auto entries = history.read().entries;
        QCOMPARE(peopleIn(entries).size(), 2U);
        const auto games = gamesOf(entries, {"АНИ"}, GameKind::Unaided);
        const Results mate = resultsOf(games).at({"classic", Level::Mate});
        QVERIFY(games.size() == 3 && mate.games == 2 && mate.won == 1);
        QCOMPARE(gamesOf(entries, {"Ани"}, GameKind::Assisted).size(), 1U);
        QCOMPARE(heatOf(games, 10, 10, &HistoryEntry::Side::firstShots),
                 (std::map<Cell, double>{{at("J10"), 1}}));
        QCOMPARE(heatOf(games, 10, 10, &HistoryEntry::Side::decks).size(), 20U);
        QVERIFY(std::abs(entries.back().finished().daysTo(QDateTime::currentDateTime())) <= 1);
    }

    void damageCostsOnlyItsOwnEntry() {
        const QTemporaryDir folder;
        const History history(folder.path());
        QStringList ids;
        for (const char* name : {"first", "second", "third"})
            ids << history.keep(shortGame(name, Level::Mate, true));
        const QString index = folder.filePath("index-1.tsv");
        writeFile(index, contentsOf(index).replace("second", "secXnd") + "\nhalf a li");
        ids << history.keep(shortGame("fourth", Level::Mate, true));
        writeFile(history.pathOf("broken"), "{");
        QCOMPARE(history.read().entries.size(), 3U);
        QCOMPARE(history.read().unindexed, (QStringList{ids[1], "broken"}));
        QCOMPARE(refusalOf([&] { history.index("broken", false); }), "bad-request");
        QVERIFY(history.index(ids[1], true).sides[0].skill);
        QCOMPARE(history.read().entries.size(), 4U);
    }

    void twoCopiesLoseNothing() {
        const QTemporaryDir folder;
        const auto play = [&] {
            for (int i = 0; i < 60; ++i)
                History(folder.path()).keep(shortGame("", Level::Mate, true));
        };
        std::thread other(play);
        play();
        other.join();
        QCOMPARE(History(folder.path()).read().entries.size(), 120U);
    }

    void aCopyKilledWhileClaimingAGameDoesNotLockItAway() {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game.seabattle");
        writeFile(game + ".lock", {});
        writeFile(game + ".lock.rmlock", {});
        QTest::qSleep(20);
        const auto claim = Autosaves::claim(game);
        QVERIFY(claim->isLocked());
        QCOMPARE(refusalOf([&] { Autosaves::claim(game); }), "bad-file");
    }

    void opensVersion1() {
        const History::Contents contents = History(dataPath("version1/history")).read();
        const HistoryEntry& entry = contents.entries.at(0);
        QVERIFY(entry.rated && !entry.aimRated && entry.assisted && entry.winner == 1);
        QCOMPARE(entry.sides[0].name, "Оля");
        QCOMPARE(entry.sides[0].decks, cells("C3 D3"));
    }

    void itIsExportedAndErased() {
        const QTemporaryDir folder;
        const History history(folder.filePath("history"));
        const GameRecord record = shortGame("=1+\"1\"", Level::Mate, true);
        const QString id = history.keep(record);
        QVERIFY(QFile::remove(folder.filePath("history/index-1.tsv")));
        writeFile(history.pathOf("0-damaged"), "{");
        history.exportTo(folder.filePath("мои.csv"));
        const QByteArray table = contentsOf(folder.filePath("мои.csv"));
        QVERIFY(table.startsWith("\xef\xbb\xbf"
                                 "finished,rules,"));
        const QByteArray skill =
            QByteArray::number(history.read().entries.at(0).sides[0].skill.value());
        QVERIFY(table.contains("classic,\"\",10,10,\"'=1+\"\"1\"\"\",,1," + skill +
                               ",\"\",mate,0,,1,0,0"));
        QCOMPARE(SavedGame::load(folder.filePath("мои-games/" + id + ".seabattle")), record);
        history.erase();
        QVERIFY(QDir(folder.filePath("history")).isEmpty());
    }

    void aFinishedGameFromAFileIsNeitherKeptAgainNorTakenBack() {
        const QTemporaryDir folder;
        const History history(folder.filePath("history"));
        GameRecord record = onPaper(newRecord(rulesFrom("{'ships':[1]}"), {}, 0));
        record.moves = {
            {0, MoveKind::Fire, cells("A1")},
            {1,
             MoveKind::Answer,
             {},
             {Shot{.board = 1, .cell = at("A1"), .result = Result::Sunk, .outline = cells("A1")}}}};
        Session session(record, folder.filePath("auto.seabattle"));
        session.keepIn(history);
        QCOMPARE(session.canTakeBack(), Session::TakeBack::Nothing);
        QVERIFY(session.inspect(1, {.ships = {cells("A1")}}));
        QVERIFY(history.read().entries.empty() && !session.unsaved());
    }

    void aGameKeepsItsAutosaveUntilTheHistoryHasIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("history"), "in the way");
        Session session(againstComputer(classicGame()), folder.filePath("auto.seabattle"));
        session.keepIn(History(folder.filePath("history")));
        QVERIFY(session.play({0, MoveKind::Fire, cells("A1")}) &&
                session.play({0, MoveKind::Resign}));
        QVERIFY(session.unsaved() && !session.autosaveProblem().isEmpty());
        QVERIFY(QFile::exists(folder.filePath("auto.seabattle")));
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "test_history.moc"
