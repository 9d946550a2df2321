#include "link/offer_fetcher.h"

#include "link/broker_channel.h"
#include "link/dialling_channel.h"

namespace seabattle {

OfferFetcher::OfferFetcher(Invitation invitation)
    : m_invitation(std::move(invitation)), m_bareAddress(m_invitation.ticket.isEmpty()) {
    const auto reader = [this](const QByteArray& bytes) { return read(bytes); };
    if (m_invitation.viaBroker)
        m_channel = std::make_unique<BrokerChannel>(m_invitation, QByteArray(), reader);
    else
        m_channel = std::make_unique<DiallingChannel>(m_invitation.place, QString(), reader);
    connect(m_channel.get(), &Channel::troubled, this, &OfferFetcher::troubled);
    connect(m_channel.get(), &Channel::opened, this, [this] {
        if (m_invitation.viaBroker && !m_found)
            Q_EMIT troubled({Trouble::Kind::NoSuchGame});
    });
}

Fate OfferFetcher::read(const QByteArray& bytes) {
    try {
        const Packet packet = Packet::read(bytes);
        if (packet.writtenIn != Packet::version) {
            m_found = true;
            Q_EMIT troubled({Trouble::Kind::OtherVersion, packet.writtenIn});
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
