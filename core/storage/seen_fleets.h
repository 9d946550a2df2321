#pragma once

#include "storage/player_store.h"

namespace seabattle {

/// How much of each of the computer's fleets a player has been shown. It outlasts the game, so
/// that neither a code nor an earlier save is a second try at a fleet that is partly known.
class SeenFleets {
public:
    explicit SeenFleets(QString folder) : m_folder(std::move(folder)) {}

    /// `viewer` has seen what the record shows; if it is `over`, the whole fleet. It does nothing
    /// unless the computer has a fleet there. Throws a Refusal.
    void note(const GameRecord& record, bool over, const PlayerId& viewer) const;
    /// Whether the record's person has seen more of the computer's fleet than the record shows.
    bool seenMore(const GameRecord& record, const Roster& roster) const;

private:
    struct Sight {
        PlayerId viewer;
        std::uint64_t game = 0;
        int told = 0; ///< The moves that told something of the fleet.
    };

    /// Empty unless the computer has a fleet.
    QString pathOf(const GameRecord& record) const;
    /// A damaged file counts as none.
    static std::vector<Sight> read(const QString& path);

    QString m_folder;
};

} // namespace seabattle
