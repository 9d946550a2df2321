#include "engine/deduction/paper_answers.h"
#include "link/link_state.h"
#include "link/packet.h"
#include "link/sealed_game.h"
#include "record/saved_game.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Two copies of a game, with no network between them.
struct Pair {
    Pair(const Rules& played, int seed) : rules(played), sides{sideOf(0, seed), sideOf(1, seed)} {}

    SealedGame sideOf(int side, int seed) const {
        return {rules, side, 0,
                crypto::Identity(crypto::hash(QByteArray::number(2 * seed + side)))};
    }
    GameRecord recordOf(int side) const {
        GameRecord record{.rules = rules};
        sides[side].writeInto(record);
        return record;
    }
    /// Gives this side the other's log.
    void deliverTo(int side) {
        std::array texts{sides[0].logs()[0].text(), sides[1].logs()[1].text()};
        sides[side].take(texts);
    }
    void exchange() {
        while (sides[0].digest() != sides[1].digest()) {
            deliverTo(0);
            deliverTo(1);
        }
    }
    void decide(int side, Random& random) {
        const Game game = replay(recordOf(side));
        if (sides[side].hold() != Hold::Nothing || !game.pending() ||
            game.pending()->player != side)
            return;
        if (game.pending()->must == Must::Place)
            sides[side].place(placedGame(rules, random.next()).fleets[0]);
        else
            sides[side].play(seabattle::decide(game.view(side), Level::Cadet, random.next()));
    }

    Rules rules;
    std::array<SealedGame, 2> sides;
};

bool anyAnswerIsDoubted(const Game& game) {
    return std::ranges::any_of(std::array{0, 1}, [&](int board) {
        Events seen;
        return std::ranges::any_of(game.view({}).eventsOn(board), [&](const Event& event) {
            const bool doubted = objectionTo(game.rules(), seen, event).has_value();
            seen.push_back(event);
            return doubted;
        });
    });
}

} // namespace

class TestSealedGame : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Letters come late and cross, and either player may give up at any moment, or both at once.
    void honestPlayersEndWithEqualRecordsUnderAnyRules() {
        int resignations = 0;
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            Pair pair(randomRules(random), seed);
            for (int step = 0; !pair.sides[0].settled() || !pair.sides[1].settled(); ++step) {
                QVERIFY(step < 20'000);
                const int side = random.below(2);
                if (seed % 2 == 0 && step > seed && random.oneIn(4))
                    pair.sides[side].play({side, MoveKind::Resign});
                else if (random.oneIn(2))
                    pair.decide(side, random);
                else
                    pair.deliverTo(side);
            }
            const GameRecord record = pair.recordOf(0);
            QCOMPARE(playOf(record), playOf(pair.recordOf(1)));
            QVERIFY(!record.foul && !record.onPaper[0] && !record.onPaper[1]);
            const Game game = replay(SavedGame::read(SavedGame::write(record)));
            resignations += game.outcome().value().resigned ? 1 : 0;
            QVERIFY2(!anyAnswerIsDoubted(game), QByteArray::number(seed));
        }
        QVERIFY(resignations > 20);
    }

    void aFalseEchoIsCaughtAtTheEnd() {
        Pair pair(withWeapons({}), 1);
        for (SealedGame& side : pair.sides)
            side.place(classicFleet(), 0);
        pair.exchange();
        SealedGame& host = pair.sides[0];
        host.play({0, MoveKind::Sonar, cells("J8")});
        pair.exchange();
        Pair cheated = pair;
        pair.sides[1].play({1, MoveKind::Resign});
        QByteArray log = pair.sides[1].logs()[1].text();
        QVERIFY(log.contains(R"("distance":3)"));
        cheated.sides[0].take(
            {host.logs()[0].text(), log.replace(R"("distance":3)", R"("distance":2)")});
        QCOMPARE(cheated.sides[0].foul(), (Foul{1, Foul::Kind::FalseAnswer, 0}));
    }

    void anOfferWithWeaponsIsInAVersionOfItsOwn() {
        const crypto::Identity host(crypto::hash("host"));
        const Invitation invitation{.ticket = Invitation::ticketFor(host.publicKey())};
        const auto packetFor = [&](const Rules& rules) {
            return Packet::read(Offer{{{}, rules}}.write(host, invitation));
        };
        Packet plain = packetFor({});
        const Packet armed = packetFor(withWeapons({}));
        QCOMPARE((std::array{plain.writtenIn, armed.writtenIn}), (std::array{1, 2}));
        QVERIFY(Offer::understands(armed, invitation));
        plain.writtenIn = 2;
        QVERIFY(!Offer::understands(plain, invitation));
    }

    void aLogTellsNothingOfTheFleetNotEvenByItsLength() {
        QSet<qsizetype> lengths;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Pair pair({}, seed);
            pair.decide(0, random);
            const QString log = pair.sides[0].logs()[0].text();
            QVERIFY(!log.contains(QRegularExpression("[A-J][0-9]")));
            lengths << log.size();
        }
        QCOMPARE(lengths.size(), 1);
    }

    void nobodyFiresUntilTheDutchmanHasDecided() {
        Pair pair(dutchmanGame().rules, 1);
        for (SealedGame& side : pair.sides)
            side.place(dutchmanGame().fleets[0]);
        pair.exchange();
        const int first = pair.recordOf(0).first;
        const int second = opponentOf(first);
        pair.sides[first].play({first, MoveKind::Fire, cells("A5")});
        pair.exchange();
        QCOMPARE(pair.sides[first].hold(), Hold::Flight);
        const QByteArray before = pair.sides[first].digest();
        pair.sides[first].play({first, MoveKind::Fire, cells("B5")});
        QCOMPARE(pair.sides[first].digest(), before);

        Pair staying = pair;
        staying.sides[second].play({second, MoveKind::Relocate});
        pair.sides[second].play({second, MoveKind::Relocate, cells("G10 H10 I10 J10")});
        QCOMPARE(staying.sides[second].logs()[second].text().size(),
                 pair.sides[second].logs()[second].text().size());
        pair.exchange();
        QCOMPARE(pair.sides[first].hold(), Hold::Nothing);
    }

    void theLotDependsOnBothPlayers() {
        for (const int fixed : {0, 1}) {
            int hostFirst = 0;
            for (int seed = 0; seed < 200; ++seed) {
                Pair pair({}, seed);
                pair.sides[fixed] = pair.sideOf(fixed, 1000);
                for (SealedGame& side : pair.sides)
                    side.place(classicFleet());
                pair.exchange();
                hostFirst += 1 - pair.recordOf(0).first;
            }
            QVERIFY2(hostFirst > 70 && hostFirst < 130, QByteArray::number(hostFirst));
        }
    }

    void aMalformedLogChangesNothing_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::newRow("no line end") << QByteArray("{'fire':['A1'],'player':1}");
        QTest::newRow("not JSON") << QByteArray("fire\n");
        QTest::newRow("for the other") << QByteArray("{'fire':['A1'],'player':0}\n");
        QTest::newRow("an open flight") << QByteArray("{'relocate':[],'player':1}\n");
        QTest::newRow("after the stop") << QByteArray("{'stop':0}\n{'fire':['A1'],'player':1}\n");
        QTest::newRow("done too soon") << QByteArray("{'done':true}\n");
        QTest::newRow("too long") << "{'stop':0,'x':'" + QByteArray(MoveLog::mostBytes, 'x') +
                                         "'}\n";
    }
    void aMalformedLogChangesNothing() {
        QFETCH(QByteArray, lines);
        Pair pair({}, 1);
        for (SealedGame& side : pair.sides)
            side.place(classicFleet());
        pair.exchange();
        SealedGame& host = pair.sides[0];
        QCOMPARE(refusalOf([&] {
                     host.take(
                         {host.logs()[0].text(), host.logs()[1].text() + withDoubleQuotes(lines)});
                 }),
                 "bad-request");
        QCOMPARE(host.digest(), pair.sides[1].digest());
    }

    void anInvitationIsFoundAsMessengersPassItOn_data() {
        QTest::addColumn<QString>("message");
        const QString text = sample().text();
        QTest::newRow("clean") << text;
        QTest::newRow("in a sentence") << "Бабушка, заходи: «" + text + "». A1 is mine!";
        QTest::newRow("capitals") << text.toUpper();
        QTest::newRow("broken over lines") << QString(text).insert(50, "\r\n").insert(20, ' ');
        QTest::newRow("unseen marks") << "\ufeff" + QString(text).insert(45, u'\u200b') + "\u00a0";
    }
    void anInvitationIsFoundAsMessengersPassItOn() {
        QFETCH(QString, message);
        QVERIFY(Invitation::read(message) == sample());
    }

    void aDamagedInvitationIsRefused() {
        const QString text = sample().text();
        for (const QString& damaged :
             {text.chopped(1), text.left(40) + (text[40] == '0' ? '1' : '0') + text.mid(41),
              QString("http://example.org/page"), QString("host:99999"), QString()})
            QCOMPARE(refusalOf([&] { Invitation::read(damaged); }), "bad-request");
        QCOMPARE(Invitation::read(" [::1]:80 ").place.text(), "[::1]:80");
        QCOMPARE(Endpoint::read("mqtt://Broker.Example/", 1883).text(), "broker.example:1883");
    }

    void aFriendsNameIsMadeSafeToShow() {
        const Seat seat = readFriend(Field(QJsonObject{
            {"name", "\u202e<b>A\nB</b>" + QString(99, 'x')}, {"face", "../../secret"}}));
        QCOMPARE(seat.name, "<b>A B</b>" + QString(14, 'x'));
        QCOMPARE(seat.face, "");
    }

private:
    static Invitation sample() { return {true, {"broker.example", 1883}, "0123456789abcdef"}; }
};

QTEST_GUILESS_MAIN(TestSealedGame)
#include "test_sealed_game.moc"
