#include "link/broker_channel.h"
#include "record/saved_game.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

LinkState linkIn(const QByteArray& savedFile) {
    return LinkState::read(SavedGame::read(savedFile).link);
}

/// Ann hosts through a broker. Bob has played a few turns, and now writes letters by hand.
struct Forgery {
    Forgery() {
        const Rules rules = rulesFrom("{'width':6,'height':6,'ships':[4,3],'extraShot':false}");
        if (bob.join(ann.invite(rules, {Venue::Kind::Broker, broker.place()})) ||
            !playUntil(ann, bob,
                       [this] { return ann.game().view.turns.size() > 3 && ann.game().decision; }))
            qFatal("the two did not play");
        bobsFile = bob.close();
        bobs = linkIn(bobsFile);
        if (!eventually([this] { return ann.link().presence == Presence::Left; }))
            qFatal("Bob did not leave");
    }

    SignedLog signedBy(const LinkState& author, const QByteArray& text) const {
        return {text, crypto::Identity(author.secret)
                          .sign("log " + bobs.invitation.room().toLatin1() + " 0 " +
                                QByteArray::number(author.side) + '\n' + text)};
    }

    /// Returns once Ann has read it, which a line of chat after it shows.
    bool post(Letter letter) {
        const crypto::Identity identity(bobs.secret);
        BrokerChannel channel(bobs.invitation, identity.publicKey(),
                              [](const QByteArray&) { return Fate::Ignored; });
        QSignalSpy opened(&channel, &Channel::opened);
        channel.open();
        if (!eventually([&] { return !opened.empty(); }))
            return false;
        for (Letter each : {std::move(letter), Letter{.side = 1, .chat = {{1, 1, {}, "read"}}}}) {
            each.run = crypto::randomBytes(Letter::runSize);
            each.digest = crypto::hash({});
            channel.send(Parcel{each.side == 0 ? bobs.friendsKey : identity.publicKey(),
                                crypto::lock(each.write(), *identity.sharedKey(bobs.friendsKey))}
                             .write(bobs.invitation),
                         Channel::Post::Passing);
        }
        return eventually(
            [this] { return !ann.link().chat.empty() && ann.link().chat.back().text == "read"; });
    }

    Broker broker;
    Pc ann{"Ann"};
    Pc bob{"Bob"};
    QByteArray bobsFile;
    LinkState bobs;
};

/// The same log with another cell for its first shot.
QByteArray withAnotherShot(QByteArray log) {
    const qsizetype letter = log.indexOf("\"fire\":[\"") + 9;
    log[letter] = log[letter] == 'A' ? 'B' : 'A';
    return log;
}

} // namespace

class TestForgery : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatWasSaidNeverChanges_data() {
        QTest::addColumn<QString>("trick");
        for (const char* trick : {"shot", "seal", "chat", "tail", "unsigned tail", "mixed copies"})
            QTest::newRow(trick) << trick;
    }
    void whatWasSaidNeverChanges() {
        QFETCH(QString, trick);
        Forgery table;
        const LinkState before = linkIn(table.ann.savedFile());
        const QByteArray& guests = before.logs[1];
        Letter letter{.side = 0};
        if (trick == "shot") {
            letter.logs = {SignedLog(), table.signedBy(table.bobs, withAnotherShot(guests))};
        } else if (trick == "seal") {
            QByteArray swapped = guests;
            swapped.replace(guests.indexOf("\"fleet\":\"") + 9, 64, QByteArray(64, '0'));
            letter.logs = {SignedLog(), table.signedBy(table.bobs, swapped)};
        } else if (trick == "chat") {
            letter.chat = {{0, qint64{1} << 52U, {}, "I cheat"}};
        } else if (trick == "mixed copies") {
            // An older copy of Ann's game once answered another shot, and signed that.
            QByteArray other = before.logs[0];
            const qsizetype cell = other.indexOf("\"shot\":\"") + 8;
            other[cell] = other[cell] == 'A' ? 'B' : 'A';
            letter = {.side = 1, .logs = {{table.signedBy(before, other), SignedLog()}}};
        } else {
            letter.side = trick == "tail" ? 0 : 1;
            letter.tail = {countOf(before.logs[letter.side]),
                           {"{\"stop\":0}\n", QByteArray(crypto::signatureSize, 's')}};
        }
        QVERIFY(table.post(letter));

        table.ann.host().link()->say(Phrase::Hello, {});
        const LinkState after = linkIn(table.ann.savedFile());
        QCOMPARE(after.logs, before.logs);
        QCOMPARE(after.chat.size(), 2U);
        table.bob.open(table.bobsFile);
        QVERIFY(playUntil(table.ann, table.bob,
                          [&] { return table.ann.game().over() && table.bob.game().over(); }));
        QVERIFY(!table.ann.game().finished->foul && !table.bob.game().finished->foul);
    }
};

QTEST_GUILESS_MAIN(TestForgery)
#include "test_forgery.moc"
