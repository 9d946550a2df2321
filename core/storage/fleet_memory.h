#pragma once

#include "record/game_record.h"

namespace seabattle {

/// The fleets of each player's finished games against the computer, for Admiral to study.
/// There is a file for each player. A damaged one throws a Refusal, and stays until it is
/// forgotten.
class FleetMemory {
public:
    explicit FleetMemory(QString folder) : m_folder(std::move(folder)) {}

    /// Oldest first. `exceptGame` is left out, so that replaying a saved game gives nothing away.
    std::vector<Fleet> recall(const QString& name,
                              std::optional<std::uint64_t> exceptGame = {}) const;
    /// What Admiral may study in this game: fleets from games that ended before it did, and none
    /// at all in practice, which replays a fleet that Admiral has seen.
    std::vector<Fleet> recallFor(const GameRecord& record) const;
    void remember(const QString& name, std::uint64_t game, const Fleet& fleet) const;
    /// False if the file could not be removed.
    bool forget(const QString& name) const;

    // The same by id. A name stands for the id that it gives.
    int countOfFleets(const PlayerId& player) const { return countOf(gamesOf(player)); }
    void note(const PlayerId& player, const QString& name, std::uint64_t game,
              const Fleet& fleet) const;
    bool forgetPlayer(const PlayerId& player) const;
    /// The notes on one player go to another.
    void merge(const PlayerId& from, const PlayerId& into, const QString& name) const;

private:
    QString pathOf(const PlayerId& player) const;
    std::vector<Field> gamesOf(const PlayerId& player) const;
    void add(const PlayerId& player, const QString& name, const QJsonArray& notes) const;

    QString m_folder;
};

/// Drops the fleets whose ships lie as the person's do in this record. A game that is opened with
/// its fleet already placed may be a copy of any game in which Admiral has seen that fleet.
void dropFleetInPlay(std::vector<Fleet>& past, const GameRecord& record);

} // namespace seabattle
