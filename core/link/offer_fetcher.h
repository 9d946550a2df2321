#pragma once

#include "link/channel.h"
#include "link/packet.h"

#include <memory>

namespace seabattle {

/// Reads a host's offer, so that the guest sees the rules before accepting. It tells the host
/// nothing, and keeps trying while it lives.
class OfferFetcher : public QObject {
    Q_OBJECT

public:
    explicit OfferFetcher(Invitation invitation);

    void start() { m_channel->open(); }

Q_SIGNALS:
    /// Once. The invitation has its ticket by now, even if it was a bare address.
    void offered(const seabattle::Invitation& invitation, const seabattle::Offer& offer);
    /// The game in this room has its guest, who may be this player. troubled() follows.
    void taken(const QString& room);
    void troubled(seabattle::Trouble trouble);

private:
    Fate read(const QByteArray& bytes);
    void findTaken(const QString& room);

    Invitation m_invitation;
    bool m_bareAddress;
    Trouble m_whyNoOffer{Trouble::Kind::NoSuchGame};
    std::unique_ptr<Channel> m_channel;
};

} // namespace seabattle
