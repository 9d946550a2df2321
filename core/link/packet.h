#pragma once

#include "link/crypto.h"
#include "link/invitation.h"
#include "link/letter.h"
#include "record/game_record.h"
#include "record/rule_set.h"

namespace seabattle {

// What travels between two PCs; docs/link-protocol.md specifies it. Each reader throws a Refusal.

struct Packet {
    enum class Kind : char { Query = 'Q', Notice = 'N', Offer = 'O', Letter = 'L' };

    static constexpr int version = 1;
    /// Of the offer of a game with weapons, so that an older program says why it cannot join.
    static constexpr int weaponsVersion = 2;
    static constexpr qsizetype mostBytes = qsizetype{1024} * 1024;

    /// The body of a packet in another version means nothing here.
    static Packet read(const QByteArray& bytes);
    QByteArray write() const;

    Kind kind = Kind::Letter;
    QByteArray body;
    int writtenIn = version;
};

/// A player's name and face, made safe to show.
Seat readFriend(const Field& field);

/// What a host tells anyone nearby who asks. It is neither secret nor signed.
struct HostNotice {
    static HostNotice read(const Packet& packet);
    QByteArray write() const;

    QString room;
    quint16 port = 0;
    Seat host;
    QByteArray ticket;            ///< Empty once a guest is in.
    std::optional<RuleSet> rules; ///< An older program does not tell them.
};

/// The game that a host proposes. Any holder of the ticket can read it; only the host can write it.
struct Offer {
    static Offer read(const Packet& packet, const Invitation& invitation);
    /// Whether the packet is in this version, or is the offer of a game with weapons.
    static bool understands(const Packet& packet, const Invitation& invitation);
    QByteArray write(const crypto::Identity& identity, const Invitation& invitation) const;

    RuleSet rules;
    Seat host;
    bool nearby = false;   ///< The ticket is public, so the host is asked before a guest comes in.
    QByteArray guestKey;   ///< Of the guest who is in, if any.
    QByteArray refusedKey; ///< Of the last guest who was turned away, if any.
    QByteArray hostKey;    ///< Filled in by read().
    SignedLog hostLog;     ///< Before there is a guest to send it to.
};

/// A letter from outside: any holder of the ticket sees who sent it, and no more.
struct Parcel {
    static Parcel read(const Packet& packet, const Invitation& invitation);
    QByteArray write(const Invitation& invitation) const;

    QByteArray senderKey;
    QByteArray locked; ///< With the key that the two players share.
};

} // namespace seabattle
