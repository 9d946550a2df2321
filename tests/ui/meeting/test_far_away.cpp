#include "engine/arena/arena.h"
#include "meeting/relay_dialogs.h"
#include "meeting/turns_advice.h"
#include "support/loopback.h"
#include "support/playing.h"

#include <QLineEdit>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

bool caughtUp(WindowDriver& driver) {
    return eventually([&] {
        if (driver.host().link() == nullptr)
            return false;
        const LinkStatus& link = *driver.game().link;
        return link.presence != Presence::Connecting && !link.awaitsMeeting() &&
               link.hold != Hold::News && !link.unsent;
    });
}

/// Plays until the friend is needed.
bool playOwnTurn(WindowDriver& driver) {
    for (int step = 0; caughtUp(driver) && step < 9; ++step) {
        if (!driver.game().decision)
            return true;
        decideByHand(driver, Decision(*driver.game().decision), step);
    }
    return false;
}

void useRelays(WindowDriver& driver, const QString& relays) {
    driver.click("friends");
    driver.click("relayOptions");
    driver.fill("ownRelay", relays);
    driver.click("keepOptions");
}

/// Makes a link, and places a fleet.
QString invite(WindowDriver& driver) {
    driver.meet("inviteFar");
    if (driver.find("makeInvitation") != nullptr)
        driver.click("makeInvitation");
    if (!appears(driver, "code"))
        return {};
    QString link = driver.find<QLineEdit>("code")->text();
    driver.click("close");
    driver.click("ready");
    return eventually([&] { return !driver.game().link->unsent; }) ? link : QString();
}

/// The window hosts a classic game, and is at Home. The guest has fired, and missed or not.
bool beginWith(WindowDriver& driver, Pc& guest, const Broker& broker) {
    useRelays(driver, broker.place().text());
    const QString link = invite(driver);
    driver.key(Qt::Key_F2);
    return !guest.join(Invitation::read(link)) &&
           playUntil(guest, guest, [&] { return driver.text("friendsGame0State") == "Your move"; });
}

} // namespace

class TestFarAway : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoHomesPlaySalvoAndBeginARematchByTurns() {
        const Broker steady;
        Broker forgetful;
        const std::array<QTemporaryDir, 2> homes;
        QString link;
        {
            WindowDriver granny({1360, 780}, homes[0].path());
            granny.choose("language-hy");
            granny.name(0, "Տատիկ");
            useRelays(granny, "127.0.0.1:" + QString::number(freePort()) + ", " +
                                  forgetful.place().text() + ' ' + steady.place().text());
            QVERIFY(appears(granny, "chooseSalvo"));
            granny.click("chooseSalvo");
            link = invite(granny);
        }
        {
            WindowDriver bat({900, 480}, homes[1].path());
            bat.choose("language-mn");
            bat.window().proposeInvitation(link);
            QVERIFY(appears(bat, "thatIsMe"));
            bat.fill("name", "Бат");
            bat.click("thatIsMe");
            bat.click("join");
            QVERIFY(appears(bat, "acceptOffer"));
            bat.click("acceptOffer");
            QVERIFY(playOwnTurn(bat));
            QCOMPARE(bat.session().record().moves.size(), 1U);
        }
        for (int visit = 0, inRematch = 0; inRematch < 2; ++visit) {
            QVERIFY(visit < 80);
            forgetful.kill();
            forgetful.start();
            WindowDriver home({1360, 780}, homes[visit % 2].path());
            home.click("friends");
            home.click("friendsGame0");
            QVERIFY(caughtUp(home));
            if (home.game().over())
                home.click(home.find("yes") != nullptr ? "yes" : "rematch");
            QVERIFY(playOwnTurn(home));
            QVERIFY(home.game().link->presence != Presence::Here);
            QCOMPARE(home.game().seats.name(1), "Бат");
            if (!home.game().over() && home.game().score != std::array{0, 0}) {
                const auto entries = home.host().data().history().read().entries;
                QVERIFY(entries.size() == 1 && !entries[0].drawn);
                ++inRematch;
            }
        }
    }

    void homeSaysYourMoveAndASettingStopsTheCollecting() {
        const Broker broker;
        WindowDriver driver;
        const int before = socketsOpen();
        Pc bob("Bob");
        QVERIFY(beginWith(driver, bob, broker));
        QCOMPARE(driver.find<QPushButton>("friends")->text().trimmed(), "Friends (1)");
        driver.click("battle");
        QCOMPARE(driver.find<QAbstractButton>("resume")->text(), "Bob · Your move");
        bob.restart();
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux lists a program's sockets.");
        QVERIFY(socketsOpen() > before);
        driver.click("friends");
        driver.click("relayOptions");
        driver.click("collectLetters");
        driver.click("keepOptions");
        QVERIFY(eventually([&] { return socketsOpen() <= before; }));
        driver.restart();
        QCOMPARE_LE(socketsOpen(), before);
    }

    void theStateIsTrueAndClosingWithAMoveUnsentWarns() {
        Broker broker;
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(beginWith(driver, bob, broker));
        bob.restart();
        driver.click("friendsGame0");
        QVERIFY(caughtUp(driver));
        broker.kill();
        driver.clickOn(1, "E5");
        QVERIFY(says(driver, "headline", "Not sent yet. Trying again…"));
        driver.window().close();
        QVERIFY(appears(driver, "agree"));
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.window().isVisible());
        driver.key(Qt::Key_F2);
        QVERIFY(says(driver, "friendsGame0State", "Not sent yet"));
        broker.start();
        QVERIFY(says(driver, "friendsGame0State", "Sent. Bob is next."));
        driver.click("friendsGame0");
        QVERIFY(says(driver, "headline", "Sent. Bob is next."));
        QVERIFY(driver.text("linkState").startsWith("Waiting since "));
        driver.window().close();
        QVERIFY(!driver.window().isVisible());
    }

    void aGameIsPutAwayFoundAgainAndEnded() {
        const Broker broker;
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(beginWith(driver, bob, broker));
        bob.restart();
        driver.click("friendsGame0");
        driver.click("endWithFriend");
        driver.click("putAway");
        QCOMPARE(driver.text("friendsGame0State"), "Put away");
        driver.click("battle");
        QVERIFY(driver.find("resume") == nullptr);
        driver.click("allUnfinished");
        driver.click("unfinished0");
        driver.click("endWithFriend");
        driver.click("abandon");
        QCOMPARE(driver.text("headline"), "Nobody wins this game.");
        QVERIFY(driver.text("news").startsWith("You stopped waiting"));
        driver.key(Qt::Key_F2);
        QVERIFY(driver.find("allUnfinished") == nullptr);
    }

    void anInvitationThatNobodyTookLeavesNothingOnceEnded() {
        const Broker broker;
        WindowDriver driver;
        useRelays(driver, broker.place().text());
        QVERIFY(!invite(driver).isEmpty());
        driver.click("endWithFriend");
        driver.click("abandon");
        QVERIFY(driver.host().perspective() == nullptr);
        QVERIFY(driver.host().data().autosaves().latest().empty());
    }

    void theRelaysAreNamedBeforeTheFirstLinkAndABadAddressIsRefused() {
        WindowDriver driver;
        QVERIFY(relaysInUse({}).size() > 1);
        driver.meet("inviteFar");
        QVERIFY(driver.text("relays").contains(relaysInUse({}).back().host));
        driver.click("close");
        QVERIFY(driver.host().perspective() == nullptr);
        useRelays(driver, "me@home");
        QVERIFY(driver.text("problem").startsWith("That is not an address."));
        QCOMPARE(driver.preferences().choices().broker, "");
    }

    void theTurnsToExpectAreThoseOfOtherGames() {
        for (const char* preset : {"classic", "salvo"}) {
            const Rules rules = findPreset(preset)->at(10);
            double turns = 0;
            for (int seed = 100; seed < 160; ++seed)
                turns +=
                    countOf(playedGame(rules, {Level::Mate, Level::Mate}, 0, seed).turns()) / 120.0;
            QCOMPARE_LT(std::abs(expectedTurns(rules, {}) - turns), turns / 8);
        }
    }

    void anAdministratorTurnsOffTypedChatFarAwayPlayAndErasing() {
        const QTemporaryDir system;
        QVERIFY(QDir().mkpath(system.filePath("seabattle")));
        writeFile(system.filePath("seabattle/policy.ini"),
                  "typedChat=false\r\nfarAway=false\r\nerasing=false\r\n");
        QSettings::setPath(QSettings::IniFormat, QSettings::SystemScope, system.path());
        const Broker broker;
        WindowDriver driver;
        QCOMPARE(Pc("Eve").join({true, broker.place(), QByteArray(16, 't')}).value().kind,
                 Trouble::Kind::KeptOffline);
        driver.key(Qt::Key_F3, Qt::ShiftModifier);
        QVERIFY(driver.find("exportHistory") != nullptr && driver.find("eraseHistory") == nullptr);
        driver.click("close");
        driver.click("friends");
        QVERIFY(driver.find("inviteFar") == nullptr && driver.find("joinFar") == nullptr);
        driver.meet("inviteNearby");
        Pc bob("Bob");
        QVERIFY(!bob.join(Invitation::read(driver.find<QLineEdit>("code")->text())) &&
                appears(driver, "yes"));
        driver.click("yes");
        bob.host().link()->say(Phrase::Hello, {});
        bob.host().link()->say({}, "typed");
        QVERIFY(eventually([&] { return driver.game().link->chat.size() == 2; }));
        QCOMPARE(driver.text("said"), "Bob: Hello!");
        driver.click("chat");
        QVERIFY(driver.find("thanks") != nullptr && driver.find("chatText") == nullptr);
    }
};

QTEST_MAIN(TestFarAway)
#include "test_far_away.moc"
