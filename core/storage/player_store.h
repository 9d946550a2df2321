#pragma once

#include "record/game_record.h"

#include <map>

namespace seabattle {

/// Someone who plays at this computer.
struct Profile {
    QString name; ///< Empty until they give one.
    QString face; ///< Empty if they never chose one.
    PlayerId id;

    Seat seat() const { return {.name = name, .face = face, .id = id}; }

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// Everyone who plays at this computer.
struct Roster {
    /// Whose is now what was this player's: their own, unless they were merged. It is a guest's if
    /// they were removed.
    PlayerId heirOf(PlayerId id) const;
    /// The heir, or null.
    const Profile* find(const PlayerId& id) const;
    /// In any case and spacing; or null.
    const Profile* named(const QString& name) const;
    /// Brings the people of a game up to date. One who is not known by id goes by name.
    void recognise(std::array<Seat, 2>& seats) const;

    std::vector<Profile> players;       ///< The latest to be chosen first.
    std::map<PlayerId, PlayerId> heirs; ///< Of those who were merged or removed.
};

/// A file for each player, so that two running copies keep each other's. Writing throws a Refusal.
class PlayerStore {
public:
    explicit PlayerStore(QString folder) : m_folder(std::move(folder)) {}

    /// A damaged file is left out.
    Roster read() const;
    /// As the latest to be chosen.
    void keep(const Profile& player) const;
    /// Adds a player who is known from elsewhere, unless the roster has or has had them. They stay
    /// in the roster even if their file cannot be written.
    void adopt(const Profile& player, Roster& roster) const;
    /// Leaves nothing of a player but who has taken their place.
    void retire(const PlayerId& player, const PlayerId& heir) const;

private:
    void write(const PlayerId& player, QJsonObject fields) const;

    QString m_folder;
};

} // namespace seabattle
