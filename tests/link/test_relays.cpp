#include "link/mqtt_client.h"
#include "link/offer_fetcher.h"
#include "record/saved_game.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QTcpSocket>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;
using Stage = FarAwayGame::Stage;

namespace {

/// Stands before a broker, counts the calls, and holds back the packets that begin with one byte.
class SlowDoor : public QTcpServer {
public:
    static constexpr char welcome = 0x20;
    static constexpr char retainedMessage = 0x31;

    SlowDoor(const Endpoint& broker, char late) : m_late(late) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, broker] {
            ++calls;
            QTcpSocket* client = nextPendingConnection();
            auto* server = new QTcpSocket(client);
            server->connectToHost(broker.host, broker.port);
            connect(client, &QTcpSocket::readyRead, server,
                    [client, server] { server->write(client->readAll()); });
            connect(server, &QTcpSocket::readyRead, client,
                    [this, client, server] { pass(*server, *client); });
            for (const QTcpSocket* end : {client, server})
                connect(end, &QTcpSocket::errorOccurred, client, &QObject::deleteLater);
        });
    }
    Endpoint place() const { return {"127.0.0.1", serverPort()}; }

    int calls = 0;

private:
    /// Of the first packet, if all of it has come.
    static qsizetype sizeIn(const QByteArray& bytes) {
        qsizetype size = 0;
        for (int digit = 1; digit < bytes.size(); ++digit) {
            size += qsizetype{bytes[digit] & 0x7f} << (7 * (digit - 1));
            if ((bytes[digit] & 0x80) == 0)
                return size + digit < bytes.size() ? size + digit + 1 : 0;
        }
        return 0;
    }
    void pass(QTcpSocket& from, QTcpSocket& to) const {
        while (const qsizetype size = sizeIn(from.peek(from.bytesAvailable()))) {
            const QByteArray packet = from.read(size);
            if (packet.front() == m_late)
                QTimer::singleShot(1200, Qt::PreciseTimer, &to,
                                   [&to, packet] { to.write(packet); });
            else
                to.write(packet);
        }
    }

    char m_late;
};

/// Anyone at all who uses the broker.
class Stranger {
public:
    Stranger(const Endpoint& broker, const Invitation& invitation)
        : m_room("seabattle/" + invitation.room().toLatin1() + '/') {
        m_client.connectTo(broker, [this] { m_client.serve(); });
        if (!eventually([this] { return m_client.welcomed.has_value(); }))
            qFatal("the broker did not answer");
    }
    void leave(const QByteArray& topic, const QByteArray& message) {
        m_client.publish(m_room + topic, message, true);
    }
    /// How many messages the room holds.
    int kept() {
        m_client.inbox.clear();
        m_client.subscribe(m_room + '#');
        m_client.publish(m_room + "count/end", "end", false);
        if (!eventually([this] {
                return std::ranges::count(m_client.inbox, QByteArray("end"),
                                          &detail::MqttClient::Message::payload) > 0;
            }))
            qFatal("the broker did not answer");
        return static_cast<int>(
            std::ranges::count_if(m_client.inbox, &detail::MqttClient::Message::retained));
    }

private:
    QByteArray m_room;
    detail::MqttClient m_client;
};

bool caughtUp(const Pc& pc) {
    return eventually([&] {
        return pc.link().presence != Presence::Connecting && !pc.link().awaitsMeeting() &&
               pc.link().hold != Hold::News && !pc.link().unsent;
    });
}

/// Starts the program, opens its game, does what is due, and closes the program again.
bool visit(Pc& pc, const std::function<void()>& also = [] {}) {
    pc.host().resume(pc.unfinished().at(0).path);
    finishBriefWork();
    if (!caughtUp(pc))
        return false;
    while (pc.game().decision)
        pc.decide();
    also();
    finishBriefWork();
    const bool sent = caughtUp(pc);
    pc.restart();
    return sent;
}

FarAwayGame standing(Pc& pc) {
    return pc.unfinished().at(0).farAway.value();
}

/// Two players who have each been there once.
struct Homes {
    explicit Homes(const std::vector<Endpoint>& relays)
        : invitation(ann.invite(tinyRules(), Venue::atRelays(relays))) {
        ann.decide();
        const bool sent = eventually([this] { return !ann.link().unsent; });
        ann.restart();
        if (!sent || bob.join(invitation))
            qFatal("the game did not begin");
        bob.restart();
        if (!visit(bob))
            qFatal("the guest did not get in");
    }
    bool finishByTurns() {
        for (int turn = 0; standing(ann).stage != Stage::Over || standing(bob).stage != Stage::Over;
             ++turn) {
            if (turn > 120 || !visit(turn % 2 == 0 ? ann : bob))
                return false;
        }
        return standing(ann).fair && standing(bob).fair &&
               standing(ann).score == standing(bob).score;
    }

    Pc ann{"Ann"};
    Pc bob{"Bob"};
    Invitation invitation;
};

bool finishTogether(Pc& ann, Pc& bob) {
    return playUntil(ann, bob, [&] { return ann.game().over() && bob.game().over(); }) &&
           !ann.game().finished->foul &&
           playOf(*ann.game().finished) == playOf(*bob.game().finished);
}

} // namespace

class TestRelays : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { keepToLoopback(); }

    void aLinkIsReadAsMessengersLeaveIt_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("whole") << "seabattle+mqtt://" << "";
        QTest::newRow("in a sentence") << "Come and play seabattle+mqtt://" << " love, Ann / Bob";
        QTest::newRow("with no scheme") << "Come and play " << ".";
        QTest::newRow("with half of it") << "mqtt://" << "";
        QTest::newRow("as a web address") << "<http://" << ">";
    }
    void aLinkIsReadAsMessengersLeaveIt() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Invitation sent{true,
                              {"a.invalid", 2883},
                              QByteArray(16, 't'),
                              {{"b.invalid", 1883}, {"::1", 1883}, {"c.invalid", 7}}};
        QVERIFY(Invitation::read(before + sent.text().section("//", 1) + after) == sent);
    }

    void aRelayOutsideThisPcIsRefusedBeforeAnyLookUp() {
        QCOMPARE(Pc("Bob").join({true, {"relay.invalid", 1883}, QByteArray(16, 't')}).value().kind,
                 Trouble::Kind::KeptOffline);
    }

    void noLinkIsOfferedUntilARelayHasTheGame() {
        Broker broker;
        broker.kill();
        Pc ann("Ann");
        ann.host().invite({}, {}, Venue::atRelays({{"127.0.0.1", freePort()}, broker.place()}));
        QVERIFY(eventually([&] { return ann.link().trouble.has_value(); }));
        QCOMPARE(ann.link().invitation, "");
        broker.start();
        QVERIFY(eventually([&] { return !ann.link().invitation.isEmpty(); }));
        QVERIFY(Invitation::read(ann.link().invitation).place == broker.place());
        QVERIFY(!ann.link().trouble);
    }

    void theGuestFiresOnTheirFirstVisit() {
        const Broker broker;
        for (int game = 0; game < 8; ++game) {
            Homes homes({broker.place()});
            const GameRecord record = SavedGame::read(homes.bob.savedFile());
            QCOMPARE(record.moves.size(), 1U);
            QCOMPARE(record.moves[0].player, 1);
        }
    }

    void aGamePlaysOnThroughARelayThat_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<char>("late");
        QTest::newRow("lacks QoS 1") << QByteArray("max_qos 0") << '\0';
        QTest::newRow("lacks retain") << QByteArray("retain_available false") << '\0';
        QTest::newRow("wants a client id")
            << QByteArray("allow_zero_length_clientid false") << '\0';
        QTest::newRow("is slow to welcome") << QByteArray() << SlowDoor::welcome;
        QTest::newRow("sends kept messages late") << QByteArray() << SlowDoor::retainedMessage;
    }
    void aGamePlaysOnThroughARelayThat() {
        QFETCH(QByteArray, settings);
        QFETCH(char, late);
        const Broker broker("allow_anonymous true\n" + settings);
        const SlowDoor door(broker.place(), late);
        const bool keeps = !settings.contains("retain");
        Pc ann("Ann");
        Pc bob("Bob");
        QVERIFY(!bob.join(ann.invite(tinyRules(), Venue::atRelays({door.place()}))));
        QVERIFY(finishTogether(ann, bob));
        QCOMPARE(ann.link().trouble == Trouble{Trouble::Kind::RelayForgets}, !keeps);
        QCOMPARE(door.calls, keeps ? 3 : 9);
    }

    void anOlderCopyWaitsForKeptMessagesThatComeLate() {
        const Broker broker;
        Homes homes({broker.place()});
        QVERIFY(visit(homes.ann));
        GameRecord older = SavedGame::read(homes.bob.savedFile());
        QVERIFY(visit(homes.bob));
        const std::size_t moves = SavedGame::read(homes.bob.savedFile()).moves.size();
        const SlowDoor door(broker.place(), SlowDoor::retainedMessage);
        LinkState link = LinkState::read(older.link);
        link.invitation.place = door.place();
        older.link = link.write();
        homes.bob.open(SavedGame::write(older));
        QVERIFY(caughtUp(homes.bob));
        QCOMPARE(SavedGame::read(homes.bob.savedFile()).moves.size(), moves);
    }

    void aLimitOnSizeIsNamedUnlessAnotherRelayServes_data() {
        QTest::addColumn<QByteArray>("limit");
        QTest::newRow("by dropping") << QByteArray("message_size_limit 1400");
        QTest::newRow("by hanging up") << QByteArray("max_packet_size 1400");
    }
    void aLimitOnSizeIsNamedUnlessAnotherRelayServes() {
        QFETCH(QByteArray, limit);
        const Broker small("allow_anonymous true\n" + limit);
        Pc ann("Ann");
        Pc bob("Bob");
        QVERIFY(!bob.join(ann.invite(tinyRules(), Venue::atRelays({small.place()}))));
        QVERIFY(playUntil(ann, bob, [&] {
            return contains(std::array{ann.link().trouble, bob.link().trouble},
                            Trouble{Trouble::Kind::RelayTooSmall});
        }));
        const Broker large;
        QVERIFY(
            !bob.join(ann.invite(tinyRules(), Venue::atRelays({small.place(), large.place()}))));
        QVERIFY(finishTogether(ann, bob));
        QVERIFY(!ann.link().trouble);
    }

    void relaysMayDieInMidGameOneAfterTheOther() {
        std::array<Broker, 2> brokers;
        Pc ann("Ann");
        Pc bob("Bob");
        QVERIFY(!bob.join(
            ann.invite(tinyRules(), Venue::atRelays({brokers[0].place(), brokers[1].place()}))));
        for (const int dying : {0, 1}) {
            QVERIFY(playUntil(ann, bob,
                              [&] { return countOf(ann.game().view.turns) >= 2 + 2 * dying; }));
            if (dying == 1)
                brokers[0].start();
            brokers[dying].kill();
        }
        QVERIFY(finishTogether(ann, bob));
    }

    void aForgottenOfferIsNamedAndComesBackWithItsHost() {
        Broker broker;
        Pc ann("Ann");
        const Invitation invitation = ann.invite(tinyRules(), Venue::atRelays({broker.place()}));
        ann.restart();
        broker.kill();
        broker.start();
        OfferFetcher fetcher(invitation);
        std::optional<Trouble> trouble;
        bool offered = false;
        connect(&fetcher, &OfferFetcher::troubled, [&](Trouble why) { trouble = why; });
        connect(&fetcher, &OfferFetcher::offered, [&] { offered = true; });
        fetcher.start();
        QVERIFY(eventually([&] { return trouble == Trouble{Trouble::Kind::NoSuchGame}; }));
        ann.host().setCollecting(GameHost::Collecting::UnfinishedGames);
        QVERIFY(eventually([&] { return offered; }));
    }

    void aStrangersJunkStopsNothingAndOnlyItStays() {
        const Broker broker;
        Homes homes({broker.place()});
        Stranger stranger(broker.place(), homes.invitation);
        for (int junk = 0; junk < 300; ++junk)
            stranger.leave(QByteArray::number(junk), "x");
        QCOMPARE(stranger.kept(), 302);
        QVERIFY(homes.finishByTurns());
        QVERIFY(visit(homes.ann) && visit(homes.bob));
        QTRY_COMPARE(stranger.kept(), 300);
    }

    void lettersAreCollectedAndAnsweredWithNobodyLooking() {
        const Broker broker;
        Homes homes({broker.place()});
        Pc& ann = homes.ann;
        Pc& bob = homes.bob;
        QCOMPARE(standing(ann).stage, Stage::Inviting);
        ann.host().setCollecting(GameHost::Collecting::UnfinishedGames);
        bob.host().resume(bob.unfinished().at(0).path);
        finishBriefWork();
        QVERIFY(playUntil(bob, bob, [&] { return standing(ann).stage == Stage::YourMove; }));
        QVERIFY(bob.link().presence != Presence::Here);
        ann.host().resume(ann.unfinished().at(0).path);
        QVERIFY(eventually([&] { return bob.link().presence == Presence::Here; }));
        QVERIFY(finishTogether(ann, bob));
    }

    void aRematchIsOfferedRefusedAndAcceptedByTurns() {
        const Broker broker;
        Homes homes({broker.place()});
        Pc& ann = homes.ann;
        Pc& bob = homes.bob;
        QVERIFY(homes.finishByTurns());
        const std::array score = standing(ann).score;
        const auto offer = [&] { return visit(ann, [&] { ann.host().rematch(); }); };
        const auto answer = [&](bool wanted) {
            RematchOffer seen = RematchOffer::None;
            return visit(bob,
                         [&] {
                             seen = bob.link().rematch;
                             bob.host().link()->wishRematch(wanted);
                         }) &&
                   seen == RematchOffer::Asked;
        };
        QVERIFY(offer() && answer(false));
        QVERIFY(visit(ann, [&] { QCOMPARE(ann.link().rematch, RematchOffer::Declined); }));
        QVERIFY(offer() && answer(true));
        QVERIFY(homes.finishByTurns());
        QCOMPARE(standing(bob).score[0] + standing(bob).score[1], score[0] + score[1] + 1);
        for (Pc* pc : {&ann, &bob}) {
            QCOMPARE(pc->unfinished().size(), 1U);
            QCOMPARE(pc->host().data().history().read().entries.size(), 2U);
        }
        QCOMPARE(SavedGame::read(ann.savedFile()).first, 0);
    }

    void aFarAwayGameOfVersion1GoesOn() {
        const Broker broker;
        Pc ann("Ann");
        Pc bob("Bob");
        for (const auto& [pc, side] : {std::pair{&ann, "host"}, {&bob, "guest"}}) {
            pc->open(contentsOf(dataPath(QString("version1/far-%1.seabattle").arg(side)))
                         .replace("127.0.0.1:28841", broker.place().text().toUtf8()));
            QVERIFY(pc->game().view.turns.size() > 1);
        }
        QVERIFY(finishTogether(ann, bob));
        QVERIFY(standing(ann).lasting);
    }

    void noLineOfChatIsLost() {
        const Broker broker;
        Homes homes({broker.place()});
        constexpr int lines = Letter::mostChatLinesInAll + 30;
        QVERIFY(visit(homes.bob, [&] {
            for (int line = 0; line < lines; ++line)
                homes.bob.host().link()->say({}, QString::number(line));
        }));
        QVERIFY(visit(homes.ann) && visit(homes.bob) && visit(homes.ann));
        const std::vector<ChatLine> chat =
            LinkState::read(SavedGame::read(homes.ann.savedFile()).link).chat;
        QCOMPARE(countOf(chat), lines);
        for (int line = 0; line < lines; ++line)
            QCOMPARE(chat[line].text, QString::number(line));
        QCOMPARE(standing(homes.ann).unread.value().text, chat.back().text);
    }

    void aFriendWhoComesBackToAnEndedGameWins() {
        const Broker broker;
        Homes homes({broker.place()});
        Pc& ann = homes.ann;
        ann.host().resume(ann.unfinished().at(0).path);
        finishBriefWork();
        QVERIFY(caughtUp(ann));
        ann.host().abandon();
        QVERIFY(ann.game().over() && !ann.game().view.outcome->victor());
        QVERIFY(ann.unfinished().empty());
        QVERIFY(
            visit(homes.bob, [&] { QCOMPARE(homes.bob.game().view.outcome.value().victor(), 1); }));
        QVERIFY(!standing(homes.bob).lasting);
    }
};

QTEST_GUILESS_MAIN(TestRelays)
#include "test_relays.moc"
