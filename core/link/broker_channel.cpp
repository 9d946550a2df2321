#include "link/broker_channel.h"

#include "link/crypto.h"
#include "link/network.h"
#include "record/policy.h"
#include <QHostInfo>

namespace seabattle {

namespace {

/// A public relay is a favour, so the pause doubles with each failure, up to two minutes.
std::chrono::milliseconds pauseAfter(int failures) {
    return std::chrono::milliseconds(125 << std::min(failures, 10));
}

} // namespace

BrokerChannel::BrokerChannel(const Invitation& invitation, const QByteArray& ownKey, Reader reader)
    : Channel(std::move(reader)),
      m_place(invitation.place),
      m_ticket(invitation.ticket),
      m_topics("seabattle/" + invitation.room().toLatin1() + '/'),
      m_ownTopic(topicOf(ownKey)),
      m_echoTopic(m_topics + "echo/" + m_ownTopic.mid(m_topics.size())) {
    for (QTimer* timer : {&m_retry, &m_deadline, &m_waitForKept, &m_waitForEcho, &m_retryLarge})
        timer->setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &BrokerChannel::open);
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail(Trouble::Kind::BrokerSilent); });
    connect(&m_upkeep, &QTimer::timeout, this, &BrokerChannel::serve);
    connect(&m_waitForKept, &QTimer::timeout, this, [this] { finishOpening(false); });
    connect(&m_waitForEcho, &QTimer::timeout, this, &BrokerChannel::ping);
    connect(&m_retryLarge, &QTimer::timeout, this, [this] {
        m_tooLarge.reset();
        if (m_opened)
            Q_EMIT widened();
    });
}

BrokerChannel::~BrokerChannel() = default;

QByteArray BrokerChannel::topicOf(const QByteArray& key) const {
    return m_topics + crypto::hash(key, m_ticket).left(8).toHex();
}

std::optional<Trouble> BrokerChannel::trouble() const {
    if (m_failure)
        return Trouble{*m_failure};
    if (m_tooLarge)
        return Trouble{Trouble::Kind::RelayTooSmall};
    return m_opened && !m_keeps ? std::optional(Trouble{Trouble::Kind::RelayForgets})
                                : std::nullopt;
}

void BrokerChannel::open() {
    if (!Network::mayCall(m_place.host) || !isAllowed(Freedom::FarAway)) {
        m_failure = Trouble::Kind::KeptOffline;
        Q_EMIT troubled({*m_failure});
        return;
    }
    m_deadline.start(patience);
    if (const QHostAddress address(m_place.host); !address.isNull()) {
        // Qt would ask the name server for the name of this address.
        QHostInfo known;
        known.setAddresses({address});
        connectTo(known);
        return;
    }
    m_lookup = QHostInfo::lookupHost(m_place.host, this, [this](const QHostInfo& broker) {
        if (m_lookup == broker.lookupId())
            connectTo(broker);
    });
}

void BrokerChannel::connectTo(const QHostInfo& broker) {
    const QList<QHostAddress> addresses = broker.addresses();
    if (addresses.isEmpty()) {
        fail(Trouble::Kind::UnknownName);
        return;
    }
    m_client = std::make_unique<detail::MqttClient>();
    if (m_client->connectTo({addresses[m_failures % addresses.size()].toString(), m_place.port},
                            [this] { serve(); }))
        m_upkeep.start(std::chrono::seconds(1));
    else
        fail(Trouble::Kind::BrokerSilent);
}

void BrokerChannel::serve() {
    if (!m_client)
        return;
    if (!m_client->serve()) {
        m_greetingsCut += !m_opened && !m_greeting.isEmpty() ? 1 : 0;
        const bool refused = m_client->welcomed == false;
        // Some brokers hang up at a message that is too large.
        for (const QByteArray& packet : std::as_const(m_awaited))
            countLoss(packet);
        fail(refused ? Trouble::Kind::BrokerRefuses : Trouble::Kind::BrokerSilent);
        return;
    }
    if (m_client->welcomed == true && m_greeting.isEmpty())
        greet();
    for (const auto& message : std::exchange(m_client->inbox, {})) {
        if (m_client)
            take(message);
    }
}

void BrokerChannel::greet() {
    m_greeting = crypto::randomBytes(8);
    m_retains = m_greetingsCut < 2;
    m_deadline.start(patience);
    m_client->subscribe(m_topics + '+');
    m_client->subscribe(m_echoTopic);
    m_client->publish(m_echoTopic, m_greeting, m_retains);
}

void BrokerChannel::take(const detail::MqttClient::Message& message) {
    if (message.topic == m_echoTopic) {
        takeEcho(message);
    } else if (m_awaited.contains(message.topic) && m_awaited[message.topic] == message.payload) {
        m_awaited.remove(message.topic);
        m_largestTaken = std::max(m_largestTaken, message.payload.size());
        if (m_awaited.isEmpty()) {
            m_failures = m_losses = 0;
            Q_EMIT taken(m_place, m_keeps);
        }
    } else if (message.topic != m_ownTopic || message.retained) {
        // Anyone may write in the room, so only the friend's letters count against the limit.
        const Fate fate = deliver(message.payload);
        if ((fate == Fate::Heard || fate == Fate::Progress) && !m_allowance.take(fate)) {
            m_allowance = {};
            fail(Trouble::Kind::BadMessages);
            m_retry.start(patience / 2);
        }
    }
}

void BrokerChannel::takeEcho(const detail::MqttClient::Message& message) {
    if (message.payload == m_greeting && (message.retained || !m_retains)) {
        finishOpening(message.retained);
    } else if (message.payload == m_greeting && !m_opened) {
        // Asked for again, the greeting comes as a kept message, after all those of the room.
        m_deadline.stop();
        m_client->subscribe(m_echoTopic);
        m_waitForKept.start(patience / 2);
    } else if (message.payload == m_greeting + '?') {
        m_deadline.stop();
        for (const QByteArray& topic : m_beforePing.keys()) {
            if (m_awaited.value(topic) != m_beforePing[topic])
                continue;
            countLoss(m_awaited[topic]);
            publishAwaited(topic);
        }
        if (m_tooLarge)
            Q_EMIT troubled({Trouble::Kind::RelayTooSmall});
        else if (!m_awaited.isEmpty())
            m_waitForEcho.start();
    }
}

void BrokerChannel::finishOpening(bool keeps) {
    m_deadline.stop();
    m_waitForKept.stop();
    if (m_retains)
        m_client->publish(m_echoTopic, {}, true);
    m_greetingsCut = m_retains ? 0 : 1;
    m_failure.reset();
    m_keeps = keeps;
    if (std::exchange(m_opened, true))
        Q_EMIT widened();
    else
        Q_EMIT opened();
    if (const auto shortfall = trouble())
        Q_EMIT troubled(*shortfall);
}

void BrokerChannel::send(const QByteArray& packet, Post post) {
    if (!m_opened || post == Post::Notice)
        return;
    if (post != Post::Passing) {
        const QByteArray topic = post == Post::Offer ? m_topics + "offer" : m_ownTopic;
        m_awaited[topic] = packet;
        publishAwaited(topic);
    } else if (!m_tooLarge || packet.size() < *m_tooLarge) {
        m_client->publish(m_ownTopic, packet, false);
    }
}

void BrokerChannel::publishAwaited(const QByteArray& topic) {
    if (m_tooLarge && m_awaited[topic].size() >= *m_tooLarge)
        return;
    m_client->publish(topic, m_awaited[topic], m_retains);
    if (!m_waitForEcho.isActive())
        m_waitForEcho.start(std::chrono::seconds(1));
}

void BrokerChannel::ping() {
    if (m_awaited.isEmpty() || m_deadline.isActive())
        return;
    m_beforePing = m_awaited;
    m_client->publish(m_echoTopic, m_greeting + '?', false);
    m_deadline.start(patience);
}

void BrokerChannel::countLoss(const QByteArray& packet) {
    constexpr int lossesThatProveALimit = 3;
    if (m_tooLarge || packet.size() <= m_largestTaken || ++m_losses < lossesThatProveALimit)
        return;
    // A letter's length wavers by a few bytes.
    m_tooLarge = std::max(m_largestTaken + 1, packet.size() - 64);
    m_retryLarge.start(pauseAfter(m_losses + 4));
}

void BrokerChannel::clear(const QByteArray& friendsKey) {
    if (!m_opened || !m_retains)
        return;
    m_awaited.clear();
    for (const QByteArray& topic :
         {QByteArray(m_topics + "offer"), m_ownTopic, topicOf(friendsKey)})
        m_client->publish(topic, {}, true);
}

void BrokerChannel::fail(Trouble::Kind why) {
    const bool wasOpen = m_opened;
    // A broker that hangs up at the greeting is there, and may do without keeping.
    const bool mayYetServe =
        m_retains && !wasOpen && !m_greeting.isEmpty() && m_deadline.isActive();
    m_client.reset();
    close();
    m_retry.start(pauseAfter(m_failures++));
    if (mayYetServe && m_failures < 3)
        return;
    m_failure = why;
    if (wasOpen)
        Q_EMIT lost();
    Q_EMIT troubled({why});
}

void BrokerChannel::close() {
    if (m_client && !m_greeting.isEmpty()) {
        if (!m_opened && m_retains)
            m_client->publish(m_echoTopic, {}, true);
        detail::MqttClient::hangUpGently(std::move(m_client), m_echoTopic);
    }
    for (QTimer* timer : {&m_retry, &m_deadline, &m_upkeep, &m_waitForKept, &m_waitForEcho})
        timer->stop();
    m_lookup.reset();
    m_opened = false;
    m_greeting.clear();
    m_awaited.clear();
    m_client.reset();
}

} // namespace seabattle
