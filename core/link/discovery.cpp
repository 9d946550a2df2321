#include "link/discovery.h"

#include "link/network.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace seabattle {

namespace {

constexpr int mostDatagramBytes = 2048;
constexpr int mostAnswersASecond = 100;
constexpr std::chrono::milliseconds listedFor{3500};

/// Calls `take` with each datagram that waits, but leaves the rest of a flood for later.
template <typename Take>
void readDatagrams(QUdpSocket& socket, const Take& take) {
    for (int count = 0; count < mostAnswersASecond && socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = socket.receiveDatagram(mostDatagramBytes);
        // Other programs may use the port, so what is refused is not worth telling.
        problemOf([&] { take(Packet::read(datagram.data()), datagram); });
    }
}

} // namespace

HostBeacon::HostBeacon() {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(Network::broadcastsAddress(), Network::port(),
                  QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &HostBeacon::answer);
}

void HostBeacon::answer() {
    readDatagrams(m_socket, [this](const Packet& packet, const QNetworkDatagram& datagram) {
        if (m_second.hasExpired()) {
            m_second.setRemainingTime(std::chrono::seconds(1));
            m_answers = 0;
        }
        const bool wanted =
            packet.body.isEmpty() ? !m_notice.ticket.isEmpty() : packet.body == m_notice.room;
        if (packet.kind == Packet::Kind::Query && wanted && ++m_answers <= mostAnswersASecond)
            m_socket.writeDatagram(m_notice.write(), datagram.senderAddress(),
                                   datagram.senderPort());
    });
}

HostFinder::HostFinder(QString room) : m_room(std::move(room)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(Network::everyAddress());
    connect(&m_socket, &QUdpSocket::readyRead, this, &HostFinder::listen);
    connect(&m_asking, &QTimer::timeout, this, &HostFinder::ask);
    m_asking.start(std::chrono::seconds(1));
    ask();
}

std::vector<NearbyGame> HostFinder::games() const {
    std::vector<NearbyGame> games;
    games.reserve(m_found.size());
    for (const auto& [game, lapse] : m_found)
        games.push_back(game);
    return games;
}

void HostFinder::ask() {
    for (const QHostAddress& target : Network::broadcastTargets())
        m_socket.writeDatagram(Packet{Packet::Kind::Query, m_room.toLatin1()}.write(), target,
                               Network::port());
    if (std::erase_if(m_found, [](const auto& found) { return found.second.hasExpired(); }) > 0)
        Q_EMIT changed();
}

void HostFinder::listen() {
    readDatagrams(m_socket, [this](const Packet& packet, const QNetworkDatagram& datagram) {
        const HostNotice notice = HostNotice::read(packet);
        if (m_room.isEmpty() ? !notice.ticket.isEmpty() : notice.room == m_room)
            note({{false, {datagram.senderAddress().toString(), notice.port}, notice.ticket},
                  notice.room,
                  notice.host,
                  notice.rules});
    });
}

void HostFinder::note(const NearbyGame& game) {
    // A host in two networks answers twice; the first address stands while it answers.
    const auto known =
        std::ranges::find(m_found, game.room, [](const auto& found) { return found.first.room; });
    if (known == m_found.end() && countOf(m_found) < mostGames) {
        m_found.emplace_back(game, listedFor);
        Q_EMIT changed();
    } else if (known != m_found.end() && known->first.invitation == game.invitation) {
        known->second.setRemainingTime(listedFor);
    }
}

} // namespace seabattle
