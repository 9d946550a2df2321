#include "link/relay_group.h"

namespace seabattle::detail {

RelayGroup::RelayGroup(const Invitation& invitation, const QByteArray& ownKey, const Reader& reader)
    : Channel(reader) {
    m_waitForOthers.setSingleShot(true);
    connect(&m_waitForOthers, &QTimer::timeout, this, &RelayGroup::announceOpening);
    for (const Endpoint& place : invitation.relays()) {
        const BrokerChannel* relay =
            m_relays
                .emplace_back(std::make_unique<BrokerChannel>(
                    Invitation{true, place, invitation.ticket}, ownKey, reader))
                .get();
        for (const auto signal : {&Channel::opened, &Channel::widened}) {
            connect(relay, signal, this, [this] {
                if (m_opened)
                    Q_EMIT widened();
                follow();
            });
        }
        connect(relay, &Channel::troubled, this, &RelayGroup::follow);
        connect(relay, &Channel::taken, this, &Channel::taken);
    }
}

void RelayGroup::follow() {
    if (std::ranges::none_of(m_relays, &BrokerChannel::isOpen)) {
        m_waitForOthers.stop();
        if (std::exchange(m_opened, false))
            Q_EMIT lost();
    } else if (!m_opened) {
        // The first to answer may have forgotten what another has kept.
        if (std::ranges::all_of(
                m_relays, [](const auto& relay) { return relay->isOpen() || relay->trouble(); }))
            announceOpening();
        else if (!m_waitForOthers.isActive())
            m_waitForOthers.start(std::chrono::milliseconds(1500));
    }
    if (const auto cause = trouble())
        Q_EMIT troubled(*cause);
}

void RelayGroup::announceOpening() {
    m_waitForOthers.stop();
    m_opened = true;
    Q_EMIT opened();
}

std::optional<Trouble> RelayGroup::trouble() const {
    using enum Trouble::Kind;
    std::vector<Trouble::Kind> causes;
    for (const auto& relay : m_relays) {
        if (!relay->trouble())
            return {};
        causes.push_back(relay->trouble()->kind);
    }
    // The relay that came nearest to working tells the most.
    for (const auto cause :
         {RelayTooSmall, RelayForgets, BadMessages, BrokerRefuses, BrokerSilent, KeptOffline}) {
        if (contains(causes, cause))
            return Trouble{cause};
    }
    return Trouble{causes.size() > 1 ? BrokerSilent : UnknownName};
}

void RelayGroup::open() {
    for (const auto& relay : m_relays)
        relay->open();
}

void RelayGroup::close() {
    m_waitForOthers.stop();
    m_opened = false;
    for (const auto& relay : m_relays)
        relay->close();
}

void RelayGroup::send(const QByteArray& packet, Post post) {
    for (const auto& relay : m_relays)
        relay->send(packet, post);
}

void RelayGroup::clear(const QByteArray& friendsKey) {
    for (const auto& relay : m_relays)
        relay->clear(friendsKey);
}

} // namespace seabattle::detail
