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
    bool won() const { return !entry->drawn && entry->winner == player; }
};

/// A player by id, or else a name in any case. Two people with no names, or with the same, are then
/// told apart by their seats.
struct Person {
    QString name;
    std::optional<int> seat;
    PlayerId id;

    static Person of(const Played& played);
    bool hasPlayed(const Played& game) const;
    bool is(const Person& other) const {
        return seat == other.seat && name.compare(other.name, Qt::CaseInsensitive) == 0;
    }
};

enum class GameKind { Unaided, Assisted, Practice };

GameKind kindOf(const HistoryEntry& entry);

/// By name. The latest to have played come first.
std::vector<Person> peopleIn(const std::vector<HistoryEntry>& entries);
/// Oldest first.
std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person,
                            GameKind kind);

/// Of every kind.
std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person);

struct Results {
    int games = 0;
    int won = 0;
};
/// By the id of the rules, and the opponent's level; with no level, against another person.
std::map<std::pair<QString, std::optional<Level>>, Results>
resultsOf(const std::vector<Played>& games);

/// The levels whose medals are bronze, silver and gold.
inline constexpr auto medalLevels = std::array{Level::Mate, Level::Captain, Level::Admiral};

/// The id of a preset, and the level that was beaten in it.
using Medal = std::pair<QString, Level>;

/// What winning this game earns, with the medals of the weaker levels.
std::optional<Medal> medalFor(const Played& game);
/// Whether its shots count towards a personal best: it is an unaided win against the computer.
bool setsRecords(const Played& game);

/// What one person has to show for their games. Practice counts for nothing, and a hunt is no win.
struct Trophies {
    int games = 0;
    int wins = 0;
    std::set<Medal> medals;
};

Trophies trophiesOf(const std::vector<Played>& games);

/// The mean of a debrief's `aim` in the latest ten unaided games that have one.
std::optional<double> recentAimIn(const std::vector<Played>& games);

/// How some people have done, each at their index among them.
struct League {
    League(const std::vector<HistoryEntry>& entries, const std::vector<Person>& people);

    std::vector<Trophies> trophies;
    std::map<std::pair<int, int>, int> wins; ///< By winner and loser.
};

/// For each cell, the share of the games on a board of this size that have it among their `cells`.
std::map<Cell, double> heatOf(const std::vector<Played>& games, int width, int height,
                              Cells HistoryEntry::Side::* cells);

} // namespace seabattle
