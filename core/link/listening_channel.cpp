#include "link/listening_channel.h"

#include "link/network.h"

#include <QNetworkProxy>

namespace seabattle {

ListeningChannel::ListeningChannel(Endpoint place, bool anyPort, Reader reader)
    : Channel(std::move(reader)), m_place(std::move(place)), m_anyPort(anyPort) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &ListeningChannel::open);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            welcome(socket);
    });
}

void ListeningChannel::open() {
    QHostAddress address(m_place.host == "localhost" ? "127.0.0.1" : m_place.host);
    // The invitation names an IPv4 address, so "every address" must take in both kinds.
    if (address == QHostAddress::AnyIPv6 && Network::mayCall(m_place.host))
        address = QHostAddress::Any;
    else if (address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6)
        address = Network::everyAddress();
    if (!address.isNull() && Network::mayCall(address.toString()) &&
        (m_server.listen(address, m_place.port) || (m_anyPort && m_server.listen(address)))) {
        Q_EMIT opened();
        return;
    }
    m_retry.start(std::chrono::seconds(1));
    Q_EMIT troubled({Trouble::Kind::CannotListen});
}

void ListeningChannel::welcome(QTcpSocket* socket) {
    if (m_connections.size() >= mostConnections) {
        // Strangers cannot crowd the friend out.
        const auto stranger = std::ranges::find_if_not(m_connections, &PacketSocket::isFriends);
        m_connections.takeAt((stranger - m_connections.begin()) % mostConnections)->close();
    }
    auto* connection = new PacketSocket(
        socket, [this](const QByteArray& packet) { return deliver(packet); }, this);
    m_connections << connection;
    connect(connection, &PacketSocket::ended, this,
            [this, connection](std::optional<Trouble> trouble) {
                m_connections.removeOne(connection);
                if (!connection->isFriends() ||
                    std::ranges::any_of(m_connections, &PacketSocket::isFriends))
                    return;
                Q_EMIT lost();
                if (trouble)
                    Q_EMIT troubled(*trouble);
            });
    for (const auto& [post, packet] : m_greetings)
        connection->send(packet);
}

void ListeningChannel::close() {
    m_retry.stop();
    m_server.close();
    for (PacketSocket* connection : std::exchange(m_connections, {}))
        connection->close();
}

void ListeningChannel::send(const QByteArray& packet, Post post) {
    const bool forAnyone = post == Post::Notice || post == Post::Offer;
    if (forAnyone)
        m_greetings[post] = packet;
    // A connection that fails here takes itself off the list.
    const QList<PacketSocket*> connections = m_connections;
    for (PacketSocket* connection : connections) {
        if (forAnyone || connection->isFriends())
            connection->send(packet);
    }
}

} // namespace seabattle
