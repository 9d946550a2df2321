#pragma once

#include "storage/history_entry.h"
#include <map>
#include <set>

namespace seabattle {

/// One person's side of one game in the history.
struct Played {
    const HistoryEntry* entry = nullptr;
    int player = 0;

    const HistoryEntry::Side& side() const { return entry->sides[player]; }
    const HistoryEntry::Side& opponent() const { return entry->sides[opponentOf(player)]; }
    bool won() const { return entry->winner == player; }
};

/// A name, in any case. Two people with no names are told apart by their seats.
struct Person {
    QString name;
    std::optional<int> seat;

    static Person of(const Played& played);
    bool is(const Person& other) const {
        return seat == other.seat && name.compare(other.name, Qt::CaseInsensitive) == 0;
    }
};

enum class GameKind { Unaided, Assisted, Practice };

GameKind kindOf(const HistoryEntry& entry);

/// The latest to have played come first.
std::vector<Person> peopleIn(const std::vector<HistoryEntry>& entries);
/// Oldest first.
std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person,
                            GameKind kind);

struct Results {
    int games = 0;
    int won = 0;
};
/// By the id of the rules, and the opponent's level; with no level, against another person.
std::map<std::pair<QString, std::optional<Level>>, Results>
resultsOf(const std::vector<Played>& games);

/// Beating one of these with no help earns a medal: bronze, silver and gold.
inline constexpr std::array medalLevels{Level::Mate, Level::Captain, Level::Admiral};

/// What one person has to show for their games.
struct Trophies {
    int wins = 0;
    std::set<std::pair<QString, Level>> medals; ///< By the id of a preset.
};
/// By name, in any case. A person with no name has only their games against the computer.
Trophies trophiesOf(const std::vector<HistoryEntry>& entries, const QString& name);

/// For each cell, the share of the games on a board of this size that have it among their `cells`.
std::map<Cell, double> heatOf(const std::vector<Played>& games, int width, int height,
                              Cells HistoryEntry::Side::* cells);

} // namespace seabattle
