#pragma once

#include "storage/fleet_memory.h"
#include "storage/history.h"
#include "storage/logbook.h"
#include "storage/seen_fleets.h"

namespace seabattle {

/// The files of one game: its autosave while it lasts, and after its end its place in the history
/// and Admiral's note of the person's fleet. Every call waits for the disk.
class GameFiles {
public:
    /// Sentences that name a cause; empty where all went well.
    struct Problems {
        QString saving;
        QString noting;
    };

    GameFiles(QString autosavePath, std::optional<FleetMemory> memory);

    const QString& autosavePath() const { return m_autosavePath; }
    /// The game goes there when it ends. `id` is given if it came from there.
    void keepIn(const History& history, const QString& id);

    /// For a game that goes on by itself, and so is not the one played last.
    void keepPlaceInList() { m_played = false; }
    /// What the person sees of the computer's fleet is noted there.
    void noteSightsIn(const SeenFleets& seen) { m_seen = seen; }
    /// The stars of an errand go there.
    void noteDeedsIn(const Logbook& logbook) { m_logbook = logbook; }

    /// The fleets that Admiral may study in this game. Damaged notes are left alone from then on.
    std::vector<Fleet> recallFleets(const GameRecord& record);
    /// Brings every file up to date with the record. It may be called again after a problem.
    Problems store(const GameRecord& record, bool over);

private:
    void keepFinished(const GameRecord& record);
    void noteDeed(const GameRecord& record) const;
    void noteFleet(const GameRecord& record) const;

    QString m_autosavePath;
    std::optional<FleetMemory> m_memory;
    std::optional<History> m_history;
    QString m_historyId;
    std::optional<SeenFleets> m_seen;
    std::optional<Logbook> m_logbook;
    bool m_played = true;
};

} // namespace seabattle
