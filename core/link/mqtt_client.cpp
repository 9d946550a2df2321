#include "link/mqtt_client.h"

#include "link/crypto.h"
#include "link/packet.h"
#include <QSocketNotifier>
#include <mosquitto.h>

namespace seabattle::detail {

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
        notifier->setEnabled(false);
        notifier->deleteLater();
    }
    mosquitto_disconnect(m_client);
    mosquitto_destroy(m_client);
}

bool MqttClient::connectTo(const Endpoint& broker, QObject& owner,
                           const std::function<void()>& wake) {
    constexpr int secondsBetweenPings = 30;
    if (mosquitto_connect_async(m_client, qPrintable(broker.host), broker.port,
                                secondsBetweenPings) != MOSQ_ERR_SUCCESS)
        return false;
    for (const auto type : {QSocketNotifier::Read, QSocketNotifier::Write}) {
        m_notifiers.push_back(new QSocketNotifier(mosquitto_socket(m_client), type, &owner));
        QObject::connect(m_notifiers.back(), &QSocketNotifier::activated, &owner, [this, wake] {
            m_dialling = false;
            wake();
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
