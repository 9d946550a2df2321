#pragma once

#include "storage/favourites.h"
#include "storage/fleet_memory.h"
#include "storage/history.h"
#include "storage/logbook.h"
#include "storage/puzzle_store.h"
#include "storage/seen_fleets.h"

namespace seabattle {

/// The players and their finished games. Every page counts from it, so that all agree.
struct Ledger {
    Roster roster;
    /// Oldest first. Each person has the id and the name that they have now.
    std::vector<HistoryEntry> entries;
    int damaged = 0; ///< Games that cannot be read.
};

/// All that the players of this computer keep, but for their unfinished games, which hold secrets.
/// Every call waits for the disk, and every failure is a Refusal.
class Household {
public:
    explicit Household(QString folder) : m_folder(std::move(folder)) {}

    PlayerStore players() const { return PlayerStore(m_folder + "/players"); }
    History history() const { return History(m_folder + "/history"); }
    FleetMemory fleetMemory() const { return FleetMemory(m_folder + "/fleets"); }
    SeenFleets seenFleets() const { return SeenFleets(m_folder + "/seen"); }
    QString rulesFolder() const { return m_folder + "/rules"; }
    QString layoutsFolder() const { return m_folder + "/layouts"; }
    Favourites favouritesOf(const PlayerId& player) const {
        return Favourites::of(layoutsFolder(), player);
    }

    PuzzleStore puzzlesOf(const PlayerId& player) const {
        return PuzzleStore(m_folder + "/puzzles/" + player.text());
    }

    Logbook logbookOf(const PlayerId& player) const {
        return Logbook(m_folder + "/logbooks/" + player.text());
    }

    /// Whoever is in `known` or in the history, and has no file, becomes a player.
    Ledger ledger(const std::vector<Profile>& known = {}, const std::stop_token& stop = {}) const;
    /// Whether the person has seen more of the computer's fleet than this unfinished game shows.
    bool fleetIsKnown(const GameRecord& record, const Ledger& ledger) const;

    /// All that one player has goes to another.
    void merge(const PlayerId& from, const Profile& into) const;
    /// A game against another player of this computer stays that player's.
    void eraseGamesOf(const PlayerId& player, const History::Progress& goOn = {}) const;
    /// With their games, puzzles, stars, favourites and Admiral's notes.
    void remove(const PlayerId& player) const;

private:
    QString m_folder;
};

} // namespace seabattle
