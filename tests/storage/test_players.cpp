#include "record/saved_game.h"
#include "storage/household.h"
#include "storage/statistics.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

Profile called(const QString& name) {
    return {name, {}, PlayerId::ofName(name)};
}

/// Ann has beaten Mate and Bob, and Bob has beaten Captain. None of the games has an id.
struct Family {
    Family() {
        for (const auto& seats : {std::array{Seat{"Ann"}, Seat{.level = Level::Mate}},
                                  std::array{Seat{"ann"}, Seat{"Bob"}},
                                  std::array{Seat{"Bob"}, Seat{.level = Level::Captain}}}) {
            GameRecord record = classicGame();
            record.seats = seats;
            record.moves = {{1, MoveKind::Resign}};
            home.history().keep(record);
        }
        Favourites(home.layoutsFolder(), "Ann").keep("mine", classicFleet());
        home.fleetMemory().remember("Ann", 1, classicFleet());
    }

    /// Games, wins, medals, favourites and Admiral's notes.
    QList<int> ownedBy(const Profile& player) const {
        const Trophies won = trophiesOf(gamesOf(home.ledger().entries, {.id = player.id}));
        return {won.games, won.wins, countOf(won.medals),
                countOf(home.favouritesOf(player.id).fitting({})),
                home.fleetMemory().countOfFleets(player.id)};
    }

    QTemporaryDir folder;
    Household home{folder.path()};
    Profile ann = called("Ann");
    Profile bob = called("Bob");
};

} // namespace

class TestPlayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesBecomePlayersWhoKeepAllUnderANewName() {
        const Family family;
        QCOMPARE(family.home.ledger().roster.players.size(), 2U);
        family.home.players().keep({"Anna", "pirate", family.ann.id});
        QCOMPARE(family.ownedBy(family.ann), (QList{2, 2, 3, 1, 1}));
        const Ledger ledger = family.home.ledger();
        QCOMPARE(ledger.roster.players.size(), 2U);
        QCOMPARE(ledger.entries.at(1).sides[0].name, "Anna");

        std::array seats{Seat{"Ann"}, Seat{.name = "bob", .id = PlayerId::fresh()}};
        ledger.roster.recognise(seats);
        QVERIFY(seats[0] == ledger.roster.players.front().seat() && seats[1].id == family.bob.id);
    }

    void mergedPlayersHaveEverythingOnce() {
        const Family family;
        family.home.merge(family.ann.id, family.bob);
        QCOMPARE(family.ownedBy(family.bob), (QList{3, 3, 4, 1, 1}));
        QCOMPARE(family.home.ledger({family.ann}).roster.players, std::vector{family.bob});
    }

    void erasingLeavesTheOtherPlayersGames() {
        const Family family;
        family.home.eraseGamesOf(family.ann.id);
        QCOMPARE(family.ownedBy(family.ann), (QList{0, 0, 0, 1, 1}));
        QCOMPARE(family.ownedBy(family.bob), (QList{2, 1, 4, 0, 0}));
        family.home.eraseGamesOf(family.bob.id);
        QVERIFY(family.home.ledger().entries.empty());
        QCOMPARE(contentsOf(family.folder.filePath("history/index-1.tsv")), "");
    }

    void aRemovedPlayerDoesNotComeBack() {
        const Family family;
        family.home.ledger();
        family.home.remove(family.ann.id);
        QCOMPARE(family.ownedBy(family.ann), (QList{0, 0, 0, 0, 0}));
        QCOMPARE(family.home.ledger({family.ann}).roster.players, std::vector{family.bob});
        std::array seats{family.ann.seat(), Seat{.level = Level::Mate}};
        family.home.ledger().roster.recognise(seats);
        QVERIFY(playerIn(seats, 0).isEmpty());
    }

    void aLostIndexOrADamagedPlayerCostsNothing() {
        const Family family;
        family.home.ledger();
        QVERIFY(QFile::remove(family.folder.filePath("history/index-1.tsv")));
        writeFile(family.folder.filePath("players/" + family.ann.id.text() + ".json"), "{");
        QCOMPARE(family.ownedBy(family.ann), (QList{2, 2, 3, 1, 1}));
        QCOMPARE(family.home.ledger().roster.players.size(), 2U);
    }

    void anIdCannotNameAnotherFolder() {
        const QByteArray text = SavedGame::write({.seats = {called("Ann").seat()}});
        QCOMPARE(SavedGame::read(text).seats[0].id, called("Ann").id);
        const QByteArray forged = QByteArray(text).replace(called("Ann").id.text().toLatin1(),
                                                           "../../../../../../../../");
        QCOMPARE(refusalOf([&] { SavedGame::read(forged); }), "bad-request");
    }

    void opensVersion1() {
        const Household home(dataPath("version1/household"));
        const Ledger ledger = home.ledger();
        const Profile anna{"Анна", "braids", PlayerId::from("0123456789abcdef01234567")};
        QCOMPARE(ledger.roster.players, std::vector{anna});
        QCOMPARE(gamesOf(ledger.entries, {.id = anna.id}).size(), 1U);
        GameRecord earlier = home.history().open(ledger.entries.at(0).id);
        earlier.moves.clear();
        QVERIFY(home.fleetIsKnown(earlier, ledger));
    }
};

QTEST_GUILESS_MAIN(TestPlayers)
#include "test_players.moc"
