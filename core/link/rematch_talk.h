#pragma once

#include "link/link_status.h"

namespace seabattle::detail {

/// What two players have said about playing again.
struct RematchTalk {
    /// As RematchOffer, or else the friend has yet to hear that their offer is refused.
    enum class Stage { None, Offered, Declined, Asked, Refusing };

    static RematchTalk read(const Field& field);
    QJsonObject write() const;

    RematchOffer offer() const;
    /// What this player's letters say.
    std::optional<bool> word() const;

    /// Each of these is true if both now want to play.
    bool wish(bool wanted);
    bool hear(std::optional<bool> friends);
    /// For a word that holds while the friend is away. Letters may come in any order.
    bool hearLasting(std::optional<bool> friends, qint64 id);

    Stage stage = Stage::None;
    qint64 wordId = 0;
    qint64 friendsWordId = -1;

    friend bool operator==(const RematchTalk&, const RematchTalk&) = default;
};

} // namespace seabattle::detail
