#pragma once

#include "link/letter.h"
#include "link/packet.h"

namespace seabattle {

/// How a host wants to be found.
struct Venue {
    enum class Kind {
        Nearby,  ///< Listed on the local network; the host lets a guest in.
        Address, ///< Listening at `place`, for whoever has the invitation.
        Broker,  ///< Through the broker at `place`, likewise.
    };

    Kind kind = Kind::Nearby;
    Endpoint place;
};

/// What a saved game keeps of its link to the other PC.
struct LinkState {
    static LinkState hosting(const Venue& venue);
    static LinkState joining(const Invitation& invitation, const Offer& offer);
    /// Throws a Refusal.
    static LinkState read(const QJsonObject& json);
    QJsonObject write() const;
    /// For a host. Port 0 keeps the port that it has.
    void moveTo(const Venue& venue);
    /// For a guest: the game is now where this invitation or address says.
    void follow(const Invitation& newer) {
        invitation = {newer.viaBroker, newer.place, invitation.ticket};
    }

    int side = 0; ///< 0 for the host.
    QByteArray secret;
    Invitation invitation;
    QString listensAt; ///< For a host with no broker: the address to bind.
    bool nearby = false;
    QByteArray friendsKey; ///< Empty until a guest is let in.
    bool met = false;      ///< A letter has come from the friend.
    int round = 0;
    std::array<QByteArray, 2> logs;
    QByteArray friendsSignature; ///< On their log.
    std::vector<ChatLine> chat;
    bool closed = false;    ///< Nothing more is needed from the friend.
    bool confirmed = false; ///< The friend is known to have all of the finished game.

    friend bool operator==(const LinkState&, const LinkState&) = default;
};

} // namespace seabattle
