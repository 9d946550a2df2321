#include "link/mqtt_client.h"

#include "link/crypto.h"
#include "link/packet.h"
#include <QDeadlineTimer>
#include <QTimer>
#include <mosquitto.h>

namespace seabattle::detail {

/// Holds a connection open for a moment after its owner has gone, even if the program is ending.
class MqttClient::Farewell : public QObject {
public:
    static constexpr auto word = "bye";
    static constexpr std::chrono::milliseconds longest{1500};

    explicit Farewell(std::unique_ptr<MqttClient> client)
        : QObject(QCoreApplication::instance()), m_client(std::move(client)) {
        m_client->inbox.clear();
        m_client->m_wake = [this] {
            if (!m_client->serve() || heard())
                deleteLater();
        };
        QTimer::singleShot(longest, this, [this] {
            m_deadline.setRemainingTime(0);
            deleteLater();
        });
    }
    Farewell(const Farewell&) = delete;
    Farewell& operator=(const Farewell&) = delete;
    ~Farewell() override {
        for (int result = MOSQ_ERR_SUCCESS;
             result == MOSQ_ERR_SUCCESS && !heard() && !m_deadline.hasExpired();)
            result = mosquitto_loop(m_client->m_client, 20, 1);
    }

private:
    bool heard() const {
        return std::ranges::count(m_client->inbox, QByteArray(word), &Message::payload) > 0;
    }

    std::unique_ptr<MqttClient> m_client;
    QDeadlineTimer m_deadline{longest};
};

void MqttClient::hangUpGently(std::unique_ptr<MqttClient> client, const QByteArray& echoTopic) {
    client->publish(echoTopic, Farewell::word, false);
    new Farewell(std::move(client));
}

MqttClient::MqttClient() {
    [[maybe_unused]] static const int started = mosquitto_lib_init();
    // Some brokers refuse an empty id, and none need take more than 23 letters and digits.
    m_client = mosquitto_new(("sb" + crypto::randomBytes(10).toHex()).constData(), true, this);
    mosquitto_int_option(m_client, MOSQ_OPT_TCP_NODELAY, 1);
    mosquitto_connect_callback_set(m_client, [](mosquitto*, void* self, int code) {
        static_cast<MqttClient*>(self)->welcomed = code == 0;
    });
    mosquitto_message_callback_set(
        m_client, [](mosquitto*, void* self, const mosquitto_message* message) {
            // One byte over the limit is enough to have it refused.
            static_cast<MqttClient*>(self)->inbox.push_back(
                {message->topic,
                 {static_cast<const char*>(message->payload),
                  std::min<qsizetype>(message->payloadlen, Packet::mostBytes + 1)},
                 message->retain});
        });
}

MqttClient::~MqttClient() {
    for (QSocketNotifier* notifier : m_notifiers) {
        if (notifier == nullptr)
            continue;
        notifier->setEnabled(false);
        notifier->deleteLater();
    }
    mosquitto_disconnect(m_client);
    mosquitto_destroy(m_client);
}

bool MqttClient::connectTo(const Endpoint& broker, std::function<void()> wake) {
    m_wake = std::move(wake);
    constexpr int secondsBetweenPings = 30;
    if (mosquitto_connect_async(m_client, qPrintable(broker.host), broker.port,
                                secondsBetweenPings) != MOSQ_ERR_SUCCESS)
        return false;
    for (const auto type : {QSocketNotifier::Read, QSocketNotifier::Write}) {
        auto* notifier =
            new QSocketNotifier(mosquitto_socket(m_client), type, QCoreApplication::instance());
        m_notifiers.emplace_back(notifier);
        QObject::connect(notifier, &QSocketNotifier::activated, notifier, [this] {
            m_dialling = false;
            // A copy, since the call may destroy this client.
            const std::function<void()> call = m_wake;
            call();
        });
    }
    return true;
}

bool MqttClient::serve() {
    // On Windows, reading a socket that is still connecting is an error.
    if (m_dialling)
        return true;
    if (mosquitto_loop_write(m_client, 1) != MOSQ_ERR_SUCCESS ||
        mosquitto_loop_read(m_client, 1) != MOSQ_ERR_SUCCESS ||
        mosquitto_loop_misc(m_client) != MOSQ_ERR_SUCCESS)
        return false;
    watchWrites();
    return mosquitto_socket(m_client) >= 0;
}

void MqttClient::subscribe(const QByteArray& topics) {
    mosquitto_subscribe(m_client, nullptr, topics.constData(), 0);
    watchWrites();
}

void MqttClient::publish(const QByteArray& topic, const QByteArray& payload, bool retain) {
    mosquitto_publish(m_client, nullptr, topic.constData(), static_cast<int>(payload.size()),
                      payload.constData(), 0, retain);
    watchWrites();
}

void MqttClient::watchWrites() {
    m_notifiers.back()->setEnabled(mosquitto_want_write(m_client));
}

} // namespace seabattle::detail
