#pragma once

#include "link/letter.h"
#include "link/packet.h"
#include "link/rematch_talk.h"

namespace seabattle {

/// How a host wants to be found.
struct Venue {
    enum class Kind {
        Nearby,  ///< Listed on the local network; the host lets a guest in.
        Address, ///< Listening at `place`, for whoever has the invitation.
        Broker,  ///< Through the broker at `place`, likewise.
    };

    /// There must be at least one.
    static Venue atRelays(const std::vector<Endpoint>& relays) {
        return {Kind::Broker, relays.front(), {relays.begin() + 1, relays.end()}};
    }

    Kind kind = Kind::Nearby;
    Endpoint place;
    std::vector<Endpoint> moreRelays;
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
        invitation = {newer.viaBroker, newer.place, invitation.ticket, newer.moreRelays};
        lasting = lasting && newer.viaBroker;
    }
    /// The invitation can be used.
    bool isPublished() const { return !invitation.viaBroker || published || !friendsKey.isEmpty(); }
    /// The game is over, and a relay need keep nothing new of this player's.
    bool isAtRest() const { return closed && !unsent && !rematch.word(); }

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
    qint64 chatRead = -1;   ///< The id of the friend's last line that the player has been shown.
    /// The id of the last own line that the friend has. An older program does not say.
    std::optional<qint64> chatHeard;
    detail::RematchTalk rematch; ///< It is saved only if the link is lasting.

    // The rest is for a game through relays.
    bool published = false; ///< A relay has taken the offer.
    bool unsent = false;  ///< The player's latest word has reached neither a relay nor the friend.
    bool lasting = false; ///< Both PCs keep the link after the game, for a rematch.
    bool endSeen = false;
    bool putAway = false;
    QDateTime since; ///< The last move, or the last word about a rematch.

    friend bool operator==(const LinkState&, const LinkState&) = default;
};

} // namespace seabattle
