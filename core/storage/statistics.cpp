#include "storage/statistics.h"

#include "engine/odds/cell_map.h"
#include "rules/presets.h"

#include <QSet>

namespace seabattle {

GameKind kindOf(const HistoryEntry& entry) {
    if (!entry.terms().counts)
        return GameKind::Practice;
    return entry.assisted ? GameKind::Assisted : GameKind::Unaided;
}

Person Person::of(const Played& played) {
    const QString& name = played.side().name;
    const bool namesake =
        played.player == 1 && name.compare(played.opponent().name, Qt::CaseInsensitive) == 0;
    const bool bySeat = played.opponent().isPersonHere() && (name.isEmpty() || namesake);
    return {name, bySeat ? std::optional(played.player) : std::nullopt};
}

bool Person::hasPlayed(const Played& game) const {
    return game.side().isPersonHere() &&
           (id.isEmpty() ? of(game).is(*this) : game.side().player == id);
}

std::vector<Person> peopleIn(const std::vector<HistoryEntry>& entries) {
    std::vector<Person> people;
    QSet<std::pair<QString, int>> seen;
    std::for_each(entries.rbegin(), entries.rend(), [&](const HistoryEntry& entry) {
        for (const int player : {0, 1}) {
            const Person person = Person::of({&entry, player});
            const std::pair key(person.name.toCaseFolded(), person.seat.value_or(-1));
            if (entry.sides[player].isPersonHere() && !seen.contains(key)) {
                seen.insert(key);
                people.push_back(person);
            }
        }
    });
    return people;
}

std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person) {
    std::vector<Played> games;
    for (const HistoryEntry& entry : entries) {
        // Two who have since been merged played each other only once.
        if (const int player = person.hasPlayed({&entry, 0}) ? 0 : 1;
            person.hasPlayed({&entry, player}))
            games.push_back({&entry, player});
    }
    return games;
}

std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person,
                            GameKind kind) {
    std::vector<Played> games = gamesOf(entries, person);
    std::erase_if(games, [kind](const Played& game) { return kindOf(*game.entry) != kind; });
    return games;
}

std::map<std::pair<QString, std::optional<Level>>, Results>
resultsOf(const std::vector<Played>& games) {
    std::map<std::pair<QString, std::optional<Level>>, Results> all;
    for (const Played& game : games) {
        Results& results = all[{game.entry->rules, game.opponent().level}];
        ++results.games;
        results.won += game.won() ? 1 : 0;
    }
    return all;
}

std::optional<Medal> medalFor(const Played& game) {
    const auto level = game.opponent().level;
    if (!game.entry->terms().rewards(game.entry->assisted) || !level ||
        findPreset(game.entry->rules.toStdString()) == nullptr)
        return {};
    return Medal{game.entry->rules, *level};
}

bool setsRecords(const Played& game) {
    return game.won() && game.entry->terms().rewards(game.entry->assisted);
}

std::optional<double> recentAimIn(const std::vector<Played>& games) {
    constexpr int recent = 10;
    int total = 0;
    int count = 0;
    for (auto game = games.rbegin(); game != games.rend() && count < recent; ++game) {
        if (game->side().aim && kindOf(*game->entry) == GameKind::Unaided) {
            total += *game->side().aim;
            ++count;
        }
    }
    return count > 0 ? std::optional(total / 100.0 / count) : std::nullopt;
}

Trophies trophiesOf(const std::vector<Played>& games) {
    Trophies trophies;
    for (const Played& game : games) {
        if (kindOf(*game.entry) == GameKind::Practice || game.entry->isDaily())
            continue;
        ++trophies.games;
        trophies.wins += game.won() ? 1 : 0;
        const auto medal = game.won() ? medalFor(game) : std::nullopt;
        for (int strength = 0; medal && strength <= strengthOf(medal->second); ++strength)
            trophies.medals.emplace(medal->first, levelsByStrength[strength]);
    }
    return trophies;
}

League::League(const std::vector<HistoryEntry>& entries, const std::vector<Person>& people) {
    for (int index = 0; index < countOf(people); ++index) {
        const std::vector<Played> games = gamesOf(entries, people[index]);
        trophies.push_back(trophiesOf(games));
        for (const Played& game : games) {
            if (!game.won() || kindOf(*game.entry) == GameKind::Practice)
                continue;
            const auto found = std::ranges::find_if(people, [&](const Person& person) {
                return person.hasPlayed({game.entry, opponentOf(game.player)});
            });
            if (found != people.end() && found - people.begin() != index)
                ++wins[{index, static_cast<int>(found - people.begin())}];
        }
    }
}

std::map<Cell, double> heatOf(const std::vector<Played>& games, int width, int height,
                              Cells HistoryEntry::Side::* cells) {
    const Rules board{.width = width, .height = height};
    CellMap<int> counts(board);
    int counted = 0;
    for (const Played& game : games) {
        if (game.entry->width != width || game.entry->height != height ||
            (game.side().*cells).empty())
            continue;
        ++counted;
        for (const Cell cell : game.side().*cells) {
            if (board.onBoard(cell))
                ++counts[cell];
        }
    }
    std::map<Cell, double> heat;
    for (const Cell cell : CellSet::wholeBoard(board).cells()) {
        if (counts[cell] > 0)
            heat[cell] = 1.0 * counts[cell] / counted;
    }
    return heat;
}

} // namespace seabattle
