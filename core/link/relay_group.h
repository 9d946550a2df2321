#pragma once

#include "link/broker_channel.h"

namespace seabattle::detail {

/// All the relays of a game at once. Any one of them that works is enough.
class RelayGroup : public Channel {
    Q_OBJECT

public:
    /// As BrokerChannel's.
    RelayGroup(const Invitation& invitation, const QByteArray& ownKey, const Reader& reader);

    void open() override;
    void close() override;
    void send(const QByteArray& packet, Post post) override;
    void clear(const QByteArray& friendsKey) override;

    /// Nothing while any relay works in full, or has yet to answer.
    std::optional<Trouble> trouble() const;

private:
    void follow();
    void announceOpening();

    std::vector<std::unique_ptr<BrokerChannel>> m_relays;
    bool m_opened = false;
    QTimer m_waitForOthers;
};

} // namespace seabattle::detail
