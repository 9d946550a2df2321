#include "link/discovery.h"
#include "link/network.h"
#include "record/saved_game.h"
#include "storage/statistics.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QTcpSocket>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QByteArray framed(const QByteArray& packet) {
    QByteArray length(4, '\0');
    qToBigEndian(static_cast<quint32>(packet.size()), length.data());
    return length + packet;
}

/// A host and a guest who have met, directly or through a broker, with a wire on the guest's side.
struct Meeting {
    explicit Meeting(bool viaBroker, const Rules& rules = tinyRules())
        : broker(viaBroker ? std::make_unique<Broker>() : nullptr),
          invitation(ann.invite(rules, viaBroker ? Venue{Venue::Kind::Broker, broker->place()}
                                                 : Venue{Venue::Kind::Address, {"127.0.0.1"}})),
          wire(invitation.place) {
        if (bob.join({viaBroker, wire.place(), invitation.ticket}) || !together())
            qFatal("the two did not meet");
    }

    bool together() {
        return eventually([this] {
            return ann.link().presence == Presence::Here && bob.link().presence == Presence::Here;
        });
    }
    bool playTurns(int turns) {
        return playUntil(ann, bob, [&] { return countOf(ann.game().view.turns) >= turns; }) &&
               eventually([this] {
                   return ann.game().view.turns == bob.game().view.turns &&
                          (ann.game().decision || bob.game().decision);
               });
    }
    /// Whether both reach the same verified end.
    bool finish() {
        return playUntil(ann, bob, [this] { return ann.game().over() && bob.game().over(); }) &&
               !ann.game().finished->foul &&
               playOf(*ann.game().finished) == playOf(*bob.game().finished);
    }

    std::unique_ptr<Broker> broker;
    Pc ann{"Ann"};
    Pc bob{"Բաբկեն"};
    Invitation invitation;
    Wire wire;
};

void addBothWays() {
    QTest::addColumn<bool>("viaBroker");
    QTest::newRow("direct") << false;
    QTest::newRow("broker") << true;
}

} // namespace

class TestLink : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { keepToLoopback(); }

    void aFinishedGameIsAnOrdinaryOneInBothHistories_data() { addBothWays(); }
    void aFinishedGameIsAnOrdinaryOneInBothHistories() {
        QFETCH(bool, viaBroker);
        Meeting meeting(viaBroker);
        QVERIFY(meeting.playTurns(2));
        for (const Pc* pc : {&meeting.ann, &meeting.bob}) {
            const Perspective& game = pc->game();
            QVERIFY(!game.coached() && !game.mayReview());
            QVERIFY(!game.view.waters[opponentOf(*game.seats.you())]);
        }
        meeting.bob.host().link()->say({}, "a secret word");
        QVERIFY(meeting.finish());
        for (Pc* pc : {&meeting.ann, &meeting.bob}) {
            const PlayerData& data = pc->host().data();
            // A friend far away is remembered.
            QVERIFY(eventually([&] {
                const std::vector<UnfinishedGame> games = pc->unfinished();
                return viaBroker ? games.at(0).isOnlyAFriend() : games.empty();
            }));
            const std::vector<HistoryEntry> entries = data.history().read().entries;
            QCOMPARE(entries.size(), 1U);
            const GameRecord kept = SavedGame::load(data.history().pathOf(entries[0].id));
            QVERIFY(kept.link.isEmpty() && kept.seats[0].name == "Ann");
            QCOMPARE(kept.seats[1].name, "Բաբկեն");
            QCOMPARE(peopleIn(entries).size(), 1U);
            QCOMPARE(peopleIn(entries)[0].name, pc == &meeting.ann ? "Ann" : "Բաբկեն");
        }
        const QByteArray seen = meeting.wire.fromGuest + meeting.wire.toGuest;
        QVERIFY(seen.size() > 5000);
        for (const QByteArray& word :
             QByteArrayList{"a secret word", "\"Ann\"", "Բաբկեն", "\"fire\"", "ships",
                            meeting.invitation.ticket, meeting.invitation.ticket.toHex()})
            QVERIFY2(!seen.contains(word), word);
    }

    /// The oldest copy has no fleet yet, and the others lack some of the Dutchman's flights.
    void anOlderCopyTakesNothingBack_data() { addBothWays(); }
    void anOlderCopyTakesNothingBack() {
        QFETCH(bool, viaBroker);
        Meeting meeting(viaBroker,
                        rulesFrom("{'preset':'flying-dutchman','width':5,'height':5,'ships':[8]}"));
        for (Pc* pc : {&meeting.ann, &meeting.bob}) {
            const QByteArray old = pc->savedFile();
            QVERIFY(meeting.playTurns(countOf(pc->game().view.turns) + 3));
            const PlayerView before = pc->game().view;
            pc->close();
            pc->open(old);
            // A quick broker may have brought it up to date already.
            QVERIFY(!pc->game().decision || pc->game().must(Must::Place) ||
                    pc->game().view == before);
            if (pc->game().must(Must::Place))
                pc->decide(); // This other fleet must not count.
            QVERIFY(eventually([&] { return pc->game().view == before; }));
        }
        QVERIFY(meeting.finish());
    }

    void theTwoNeverHaveToBeThereAtOnce() {
        const Broker broker;
        Pc ann("Ann");
        Pc bob("Bob");
        const Invitation invitation =
            ann.invite(tinyRules(), {Venue::Kind::Broker, broker.place()});
        QVERIFY(!bob.join(invitation));
        std::array saved{ann.close(), bob.close()};
        std::array<QByteArray, 2> ends;
        for (int visit = 0; ends[0].isEmpty() || ends[1].isEmpty(); ++visit) {
            QVERIFY(visit < 200);
            Pc& pc = visit % 2 == 0 ? ann : bob;
            if (!ends[visit % 2].isEmpty())
                continue;
            pc.open(saved[visit % 2]);
            QVERIFY(eventually([&] { return pc.link().presence != Presence::Connecting; }));
            QTest::qWait(20);
            QVERIFY(pc.link().presence != Presence::Here);
            while (pc.game().decision)
                pc.decide();
            if (pc.game().over()) {
                ends[visit % 2] = playOf(*pc.game().finished);
                pc.host().leave();
            } else {
                saved[visit % 2] = pc.close();
            }
        }
        QCOMPARE(ends[0], ends[1]);
        QVERIFY(!SavedGame::read(ends[0]).foul);
    }

    void bothSeeALostConnectionAndALeaving() {
        Meeting meeting(false);
        meeting.wire.cut();
        QVERIFY(eventually([&] { return meeting.bob.link().presence == Presence::Lost; }));
        QVERIFY(eventually([&] { return meeting.ann.link().presence == Presence::Lost; }));
        QVERIFY(meeting.together());
        meeting.bob.close();
        QVERIFY(eventually([&] { return meeting.ann.link().presence == Presence::Left; }));
    }

    void aLostBrokerIsShownEvenAfterTheFriendHasLeft() {
        Meeting meeting(true);
        meeting.bob.close();
        QVERIFY(eventually([&] { return meeting.ann.link().presence == Presence::Left; }));
        meeting.broker->kill();
        QVERIFY(eventually([&] { return meeting.ann.link().trouble.has_value(); }));
        QCOMPARE(meeting.ann.link().presence, Presence::Lost);
    }

    void anOlderCopyFollowsIntoARematch() {
        Meeting meeting(false);
        QVERIFY(meeting.playTurns(2));
        const QByteArray old = meeting.bob.savedFile();
        QVERIFY(meeting.finish());
        meeting.ann.host().rematch();
        meeting.bob.host().rematch();
        QVERIFY(eventually([&] { return meeting.bob.game().must(Must::Place); }));
        meeting.bob.close();
        QVERIFY(eventually([&] { return meeting.ann.link().presence == Presence::Left; }));
        meeting.bob.open(old);
        QVERIFY(eventually([&] { return meeting.bob.game().must(Must::Place); }));
        QVERIFY(meeting.finish());
    }

    void aThirdCopyCannotJoin_data() { addBothWays(); }
    void aThirdCopyCannotJoin() {
        QFETCH(bool, viaBroker);
        Meeting meeting(viaBroker);
        QVERIFY(meeting.playTurns(1));
        QCOMPARE(Pc("Eve").join(meeting.invitation).value().kind, Trouble::Kind::Taken);
        // It has read the offer in time, and comes second.
        Pc eve("Eve");
        eve.host().join(
            meeting.invitation,
            {.rules = {{}, tinyRules()},
             .hostKey = LinkState::read(SavedGame::read(meeting.bob.savedFile()).link).friendsKey},
            {});
        QVERIFY(eventually([&] { return eve.link().isRefused(); }));
        QVERIFY(eve.game().view.turns.empty());
        eve.host().leave();
        finishBriefWork();
        QVERIFY(eve.host().data().autosaves().latest().empty());
        QVERIFY(meeting.finish());
    }

    void whatAStrangerSendsChangesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a web request") << QByteArray("GET / HTTP/1.1\r\n\r\n");
        QTest::newRow("an empty packet") << framed({});
        QTest::newRow("a forged letter")
            << framed(Packet{Packet::Kind::Letter, QByteArray(200, 'x')}.write());
        QTest::newRow("too large") << framed(QByteArray(Packet::mostBytes + 1, 'x')).left(99);
        QTest::newRow("too many") << framed(Packet{Packet::Kind::Query}.write()).repeated(500);
        QTest::newRow("the guest's letters again") << QByteArray();
    }
    void whatAStrangerSendsChangesNothing() {
        QFETCH(QByteArray, bytes);
        Meeting meeting(false);
        QVERIFY(meeting.playTurns(3));
        const QByteArray guests = meeting.bob.close();
        QVERIFY(eventually([&] { return meeting.ann.link().presence == Presence::Left; }));
        const QByteArray before = meeting.ann.savedFile();
        QTcpSocket stranger;
        stranger.connectToHost(QHostAddress::LocalHost, meeting.invitation.place.port);
        stranger.write(bytes.isEmpty() ? meeting.wire.fromGuest.repeated(30) : bytes);
        // Wine does not tell a socket with bytes left to write that it is closed, until it is
        // asked.
        QVERIFY(eventually([&] {
            return stranger.state() == QTcpSocket::UnconnectedState ||
                   stranger.waitForDisconnected(1);
        }));
        QCOMPARE(meeting.ann.link().presence, Presence::Left);
        QCOMPARE(meeting.ann.savedFile(), before);
        meeting.bob.open(guests);
        QVERIFY(meeting.finish());
    }

    void aRematchNeedsBothAndLapsesWhenOneLeaves() {
        Meeting meeting(false);
        Pc& ann = meeting.ann;
        Pc& bob = meeting.bob;
        const auto sees = [](const Pc& pc, RematchOffer offer) {
            return eventually([&] { return pc.link().rematch == offer; });
        };
        QVERIFY(meeting.finish());
        ann.host().rematch();
        QVERIFY(sees(bob, RematchOffer::Asked));
        bob.host().link()->wishRematch(false);
        QVERIFY(sees(ann, RematchOffer::Declined));
        bob.host().rematch();
        QVERIFY(sees(ann, RematchOffer::Asked));
        const std::array score = ann.game().score;
        ann.host().rematch();
        QVERIFY(eventually(
            [&] { return ann.game().must(Must::Place) && bob.game().must(Must::Place); }));
        QVERIFY(ann.game().score == score && bob.game().score == score);
        QVERIFY(meeting.finish());
        ann.host().rematch();
        QVERIFY(sees(bob, RematchOffer::Asked));
        ann.host().leave();
        QVERIFY(sees(bob, RematchOffer::None));
        QVERIFY(!bob.game().mayRematch());
        finishBriefWork();
        QCOMPARE(bob.host().data().history().read().entries.size(), 2U);
    }

    void aFriendWhoNeverOpensGetsNoWin() {
        Meeting meeting(false);
        QVERIFY(meeting.playTurns(1));
        meeting.bob.close();
        Pc& ann = meeting.ann;
        QVERIFY(eventually([&] { return ann.link().presence == Presence::Left; }));
        ann.host().commands()->resign(0);
        QVERIFY(!ann.game().over() && contains(ann.game().actions, Action::StopWaiting));
        ann.open(ann.close());
        QVERIFY(!ann.game().over() && ann.host().data().history().read().entries.empty());
        ann.host().link()->stopWaiting();
        QVERIFY(!ann.game().view.outcome.value().victor());
        finishBriefWork();
        QVERIFY(ann.host().data().history().read().entries.at(0).drawn);
        QVERIFY(ann.host().data().autosaves().latest().empty());
    }

    void chatArrivesOnceAndInOrder() {
        Meeting meeting(true);
        const QByteArray away = meeting.bob.close();
        meeting.ann.host().link()->say(Phrase::Hello, {});
        meeting.ann.host().link()->say({}, " \n ");
        meeting.ann.host().link()->say({}, "<b>%1</b>\n" + QString(300, 'x'));
        meeting.bob.open(away);
        QVERIFY(meeting.playTurns(2));
        const std::vector<ChatLine> chat = meeting.bob.link().chat;
        QCOMPARE(chat.size(), 2U);
        QCOMPARE(chat[0].phrase, Phrase::Hello);
        QCOMPARE(chat[1].text, "<b>%1</b> " + QString(190, 'x'));
    }

    void aGuestNearbyIsListedLetInAndFindsAHostThatMoved() {
        Pc ann("Ann");
        Pc bob("Bob");
        Pc eve("Eve");
        ann.invite(tinyRules(), {});
        const HostFinder finder;
        QVERIFY(eventually([&] { return !finder.games().empty(); }));
        const NearbyGame listed = finder.games().at(0);
        QCOMPARE(listed.host.name, "Ann");
        QVERIFY(!eve.join(listed.invitation));
        QVERIFY(eventually([&] { return ann.link().knock.has_value(); }));
        ann.host().link()->admit(false);
        QVERIFY(
            eventually([&] { return eve.link().trouble == Trouble{Trouble::Kind::TurnedAway}; }));

        QVERIFY(!bob.join(Invitation::read(ann.link().invitation)));
        QVERIFY(eventually([&] { return ann.link().knock.has_value(); }));
        QCOMPARE(ann.link().knock->guest.name, "Bob");
        QCOMPARE(ann.link().knock->checkNumber, bob.link().checkNumber);
        QCOMPARE(bob.link().presence, Presence::Knocking);
        QCOMPARE(listed.rules.value().rules, tinyRules());
        ann.host().link()->admit(true);
        QVERIFY(playUntil(ann, bob, [&] { return bob.game().view.turns.size() > 1; }));
        QVERIFY(eventually([&] { return finder.games().empty(); }));

        const QByteArray saved = ann.close();
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, listed.invitation.place.port));
        connect(&squatter, &QTcpServer::newConnection,
                [&] { squatter.nextPendingConnection()->close(); });
        ann.open(saved);
        QVERIFY(playUntil(ann, bob, [&] { return ann.game().over() && bob.game().over(); }));
    }

    void aHostAtEveryAddressGivesOneThatWorks() {
        Pc ann("Ann");
        QVERIFY(!Pc("Bob").join(ann.invite({}, {Venue::Kind::Address, {"::"}})));
    }

    void aFailureToConnectNamesItsCause() {
        using enum Trouble::Kind;
        const auto causeAt = [](bool viaBroker, const Endpoint& place) {
            return Pc("Bob").join({viaBroker, place, QByteArray(16, 't')}).value();
        };
        QCOMPARE(causeAt(false, {"127.0.0.1", freePort()}).kind, NobodyThere);
        QCOMPARE(causeAt(true, {"127.0.0.1", freePort()}).kind, BrokerSilent);
        QCOMPARE(causeAt(true, Broker("allow_anonymous false").place()).kind, BrokerRefuses);
        Pc ann("Ann");
        const Endpoint anns = ann.invite({}, {Venue::Kind::Address, {"127.0.0.1"}}).place;
        QCOMPARE(causeAt(false, anns).kind, NoSuchGame);
        Pc second("Second");
        second.invite({}, {Venue::Kind::Address, anns});
        QCOMPARE(second.link().trouble.value().kind, CannotListen);

        QTcpServer newer;
        QVERIFY(newer.listen(QHostAddress::LocalHost));
        connect(&newer, &QTcpServer::newConnection, &newer, [&] {
            newer.nextPendingConnection()->write(
                framed(Packet{Packet::Kind::Offer, {}, 7}.write()));
        });
        QVERIFY(causeAt(false, {"127.0.0.1", newer.serverPort()})
                    .advice()
                    .contains("version 7, and this one in version 1"));
    }

    void aSavedGameOfVersion1GoesOn() {
        Pc ann("Ann");
        Pc bob("Bob");
        // Both were hosted nearby, so the guest finds the host at whatever port it has today.
        ann.open(contentsOf(dataPath("version1/host.seabattle")));
        bob.open(contentsOf(dataPath("version1/guest.seabattle")));
        QCOMPARE(ann.link().chat.at(0).phrase, Phrase::GoodLuck);
        QVERIFY(ann.game().view.turns.size() > 3);
        QVERIFY(playUntil(ann, bob, [&] { return ann.game().over() && bob.game().over(); }));
        QVERIFY(!ann.game().finished->foul && !bob.game().finished->foul);
    }

    void aDamagedLinkIsNamedAndOpensNoSocket_data() {
        QTest::addColumn<QByteArray>("field");
        for (const char* field : {"secret", "invitation", "side", "hostLog", "link"})
            QTest::newRow(field) << QByteArray(field);
    }
    void aDamagedLinkIsNamedAndOpensNoSocket() {
        QFETCH(QByteArray, field);
        const QTemporaryDir folder;
        writeFile(folder.filePath("game"), contentsOf(dataPath("version1/host.seabattle"))
                                               .replace('"' + field + "\":", "\"lost\":"));
        GameHost host(folder.path());
        const QSignalSpy refused(&host, &GameHost::notOpened);
        host.openFile(folder.filePath("game"));
        finishBriefWork();
        QCOMPARE(refused.size(), 1);
        QVERIFY(host.link() == nullptr);
    }

    void aCopyDoesNotEnterTheHistoryAgain() {
        const Broker broker;
        Pc ann("Ann");
        Pc bob("Bob");
        QVERIFY(!bob.join(ann.invite(tinyRules(), {Venue::Kind::Broker, broker.place()})));
        QVERIFY(playUntil(ann, bob, [&] { return ann.game().view.turns.size() > 1; }));
        const QByteArray copy = ann.savedFile();
        QVERIFY(playUntil(ann, bob, [&] { return ann.game().over() && bob.game().over(); }));
        for (int time = 0; time < 2; ++time) {
            ann.open(copy);
            QVERIFY(eventually([&] { return ann.game().over(); }));
            finishBriefWork();
            QCOMPARE(ann.host().data().history().read().entries.size(), 1U);
        }
    }

    void aFriendDoesNotBecomeAPlayerHereByPractice() {
        Meeting meeting(false);
        QVERIFY(meeting.finish());
        GameHost& host = meeting.ann.host();
        host.practise(1);
        finishBriefWork();
        host.commands()->resign(0);
        finishBriefWork();
        const Ledger ledger = host.household().ledger();
        QCOMPARE(ledger.entries.size(), 2U);
        QCOMPARE(ledger.roster.players.size(), 1U);
        QCOMPARE(peopleIn(ledger.entries).size(), 1U);
    }

    void aMoveTakesNoMoreBytesLateInTheGame() {
        Meeting meeting(false, rulesFrom("{'width':20,'height':20,'extraShot':false}"));
        std::vector<qsizetype> fewest;
        for (const int first : {10, 120}) {
            QVERIFY(meeting.playTurns(first));
            // On a busy PC, a timer adds a whole letter now and then.
            std::vector<qsizetype> bytes;
            for (int turns = first + 1; turns < first + 14; ++turns) {
                // A move that crosses the last one's receipt is sent again in a whole letter.
                QTest::qWait(40);
                const qsizetype before = meeting.wire.toGuest.size();
                QVERIFY(meeting.playTurns(turns));
                bytes.push_back(meeting.wire.toGuest.size() - before);
            }
            std::erase(bytes, 0);
            fewest.push_back(std::ranges::min(bytes));
        }
        // Whole logs would take four times as many.
        QCOMPARE_LT(fewest[1], 2 * fewest[0]);
    }
};

QTEST_GUILESS_MAIN(TestLink)
#include "test_link.moc"
