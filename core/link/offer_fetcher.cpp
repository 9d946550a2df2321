#include "link/offer_fetcher.h"

#include "link/dialling_channel.h"
#include "link/relay_group.h"

namespace seabattle {

OfferFetcher::OfferFetcher(Invitation invitation)
    : m_invitation(std::move(invitation)), m_bareAddress(m_invitation.ticket.isEmpty()) {
    const auto reader = [this](const QByteArray& bytes) { return read(bytes); };
    if (m_invitation.viaBroker)
        m_channel = std::make_unique<detail::RelayGroup>(m_invitation, QByteArray(), reader);
    else
        m_channel = std::make_unique<DiallingChannel>(m_invitation.place, QString(), reader);
    connect(m_channel.get(), &Channel::troubled, this, [this](Trouble trouble) {
        // The offer may still come, as soon as the host is there.
        if (trouble.kind != Trouble::Kind::RelayForgets)
            Q_EMIT troubled(trouble);
    });
    connect(m_channel.get(), &Channel::opened, this, [this] {
        if (m_invitation.viaBroker)
            Q_EMIT troubled(m_whyNoOffer);
    });
}

Fate OfferFetcher::read(const QByteArray& bytes) {
    try {
        const Packet packet = Packet::read(bytes);
        if (!Offer::understands(packet, m_invitation)) {
            m_whyNoOffer = {Trouble::Kind::OtherVersion, packet.writtenIn};
            // Anyone may write to a relay, so there it counts only if no offer is found.
            if (!m_invitation.viaBroker)
                Q_EMIT troubled(m_whyNoOffer);
            return Fate::Refused;
        }
        if (packet.kind == Packet::Kind::Notice && m_bareAddress) {
            const HostNotice notice = HostNotice::read(packet);
            m_invitation.ticket = notice.ticket;
            if (notice.ticket.isEmpty())
                findTaken(notice.room);
        }
        if (packet.kind != Packet::Kind::Offer)
            return Fate::Ignored;
        const Offer offer = Offer::read(packet, m_invitation);
        m_channel->close();
        if (offer.guestKey.isEmpty())
            Q_EMIT offered(m_invitation, offer);
        else
            findTaken(m_invitation.room());
        return Fate::Ignored;
    } catch (const Refusal&) {
        if (!m_invitation.viaBroker)
            Q_EMIT troubled({Trouble::Kind::NoSuchGame});
        return Fate::Refused;
    }
}

void OfferFetcher::findTaken(const QString& room) {
    m_channel->close();
    Q_EMIT taken(room);
    Q_EMIT troubled({Trouble::Kind::Taken});
}

} // namespace seabattle
