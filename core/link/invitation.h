#pragma once

#include "record/refusal.h"
#include <vector>

namespace seabattle {

/// A computer's name or address, and a port.
struct Endpoint {
    Q_DECLARE_TR_FUNCTIONS(Endpoint)

public:
    static constexpr quint16 usualBrokerPort = 1883;

    /// Reads HOST or HOST:PORT, with an IPv6 address in square brackets. Throws a Refusal.
    static Endpoint read(const QString& text, quint16 usualPort);
    /// Reads relays that are parted by commas. Throws a Refusal.
    static std::vector<Endpoint> readRelays(const QString& text);
    QString text() const;

    QString host;
    quint16 port = 0;

    friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

/// Where a game is, and the ticket to it.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    static constexpr int ticketSize = 16;
    static constexpr int mostRelays = 6;

    /// Finds the invitation in a message, or takes a bare address, which has no ticket. Throws a
    /// Refusal.
    static Invitation read(const QString& message);
    /// A ticket names the host's key, so no other holder of it can pose as the host.
    static QByteArray ticketFor(const QByteArray& hostKey);

    QString text() const;
    /// What every packet of this game is locked with.
    QByteArray key() const;
    /// The game's public name, which does not give the ticket away.
    QString room() const;

    std::vector<Endpoint> relays() const;

    bool viaBroker = false;
    Endpoint place; ///< The first relay's, or else the host's.
    QByteArray ticket;
    std::vector<Endpoint> moreRelays;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

} // namespace seabattle
