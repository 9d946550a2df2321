#pragma once

#include "link/channel.h"
#include "link/invitation.h"
#include "link/mqtt_client.h"
#include <QMap>
#include <QTimer>
#include <memory>

class QHostInfo;

namespace seabattle {

/// Both players' end of a game through one relay, an MQTT broker, which keeps the offer and each
/// player's latest full letter. It takes nothing on trust: what it sends must come back to it.
class BrokerChannel : public Channel {
    Q_OBJECT

public:
    /// `ownKey` names the topic of this player's letters. A mere reader has none.
    BrokerChannel(const Invitation& invitation, const QByteArray& ownKey, Reader reader);
    ~BrokerChannel() override;

    void open() override;
    void close() override;
    void send(const QByteArray& packet, Post post) override;
    void clear(const QByteArray& friendsKey) override;

    bool isOpen() const { return m_opened; }
    /// It may be open, and still fall short.
    std::optional<Trouble> trouble() const;

private:
    QByteArray topicOf(const QByteArray& key) const;
    void connectTo(const QHostInfo& broker);
    void serve();
    void greet();
    void take(const detail::MqttClient::Message& message);
    void takeEcho(const detail::MqttClient::Message& message);
    void finishOpening(bool keeps);
    void publishAwaited(const QByteArray& topic);
    /// Sends a small message after those that have not come back. If it overtakes them, they are
    /// lost.
    void ping();
    void countLoss(const QByteArray& packet);
    void fail(Trouble::Kind why);

    Endpoint m_place;
    QByteArray m_ticket;
    QByteArray m_topics; ///< What all topics of this game begin with.
    QByteArray m_ownTopic;
    QByteArray m_echoTopic;
    std::unique_ptr<detail::MqttClient> m_client;
    std::optional<int> m_lookup;
    std::optional<Trouble::Kind> m_failure;
    int m_failures = 0; ///< Since it last took a message.
    bool m_opened = false;

    QByteArray m_greeting; ///< Empty until it is sent.
    int m_greetingsCut = 0;
    bool m_retains = true; ///< Whether it may be asked to. Some brokers hang up at that.
    bool m_keeps = false;

    QMap<QByteArray, QByteArray> m_awaited; ///< By topic.
    QMap<QByteArray, QByteArray> m_beforePing;
    int m_losses = 0; ///< In a row, of packets larger than any that it has taken.
    qsizetype m_largestTaken = 0;
    std::optional<qsizetype> m_tooLarge;

    Allowance m_allowance;
    QTimer m_retry;
    QTimer m_deadline;
    QTimer m_upkeep;
    QTimer m_waitForKept;
    QTimer m_waitForEcho;
    QTimer m_retryLarge;
};

} // namespace seabattle
