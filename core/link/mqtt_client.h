#pragma once

#include "link/invitation.h"
#include <QObject>
#include <optional>
#include <vector>

class QSocketNotifier;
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
    bool connectTo(const Endpoint& broker, QObject& owner, const std::function<void()>& wake);
    /// Reads and writes what it can. False once the connection has failed.
    bool serve();
    void subscribe(const QByteArray& topics);
    void publish(const QByteArray& topic, const QByteArray& payload, bool retain);

    std::optional<bool> welcomed;
    std::vector<Message> inbox;

private:
    void watchWrites();

    mosquitto* m_client = nullptr;
    std::vector<QSocketNotifier*> m_notifiers;
    bool m_dialling = true;
};

} // namespace seabattle::detail
