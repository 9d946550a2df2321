#pragma once

#include "link/invitation.h"
#include <QPointer>
#include <QSocketNotifier>
#include <memory>
#include <optional>
#include <vector>

struct mosquitto;

namespace seabattle::detail {

/// One connection to an MQTT broker: libmosquitto, driven by Qt's event loop. It only notes what
/// comes, since the library must not be destroyed from within its callbacks.
class MqttClient {
public:
    struct Message {
        QByteArray topic;
        QByteArray payload;
        bool retained = false; ///< It was kept, and is not new.
    };

    MqttClient();
    MqttClient(const MqttClient&) = delete;
    MqttClient& operator=(const MqttClient&) = delete;
    ~MqttClient();

    /// The address is numeric, so nothing waits for a name server. `wake` must call serve().
    bool connectTo(const Endpoint& broker, std::function<void()> wake);
    /// Closes the connection once a last message to `echoTopic` has come back. A broker that finds
    /// a connection closed drops what it has yet to read from it.
    static void hangUpGently(std::unique_ptr<MqttClient> client, const QByteArray& echoTopic);
    /// Reads and writes what it can. False once the connection has failed.
    bool serve();
    void subscribe(const QByteArray& topics);
    void publish(const QByteArray& topic, const QByteArray& payload, bool retain);

    std::optional<bool> welcomed;
    std::vector<Message> inbox;

private:
    class Farewell;

    void watchWrites();

    mosquitto* m_client = nullptr;
    std::function<void()> m_wake;
    std::vector<QPointer<QSocketNotifier>> m_notifiers;
    bool m_dialling = true;
};

} // namespace seabattle::detail
