#include "storage/statistics.h"

#include "engine/odds/cell_map.h"
#include "rules/presets.h"

#include <QSet>

namespace seabattle {

GameKind kindOf(const HistoryEntry& entry) {
    if (entry.practice)
        return GameKind::Practice;
    return entry.assisted ? GameKind::Assisted : GameKind::Unaided;
}

Person Person::of(const Played& played) {
    const bool bySeat = played.side().name.isEmpty() && !played.opponent().level;
    return {played.side().name, bySeat ? std::optional(played.player) : std::nullopt};
}

std::vector<Person> peopleIn(const std::vector<HistoryEntry>& entries) {
    std::vector<Person> people;
    QSet<std::pair<QString, int>> seen;
    std::for_each(entries.rbegin(), entries.rend(), [&](const HistoryEntry& entry) {
        for (const int player : {0, 1}) {
            const Person person = Person::of({&entry, player});
            const std::pair key(person.name.toCaseFolded(), person.seat.value_or(-1));
            if (!entry.sides[player].level && !seen.contains(key)) {
                seen.insert(key);
                people.push_back(person);
            }
        }
    });
    return people;
}

std::vector<Played> gamesOf(const std::vector<HistoryEntry>& entries, const Person& person,
                            GameKind kind) {
    std::vector<Played> games;
    for (const HistoryEntry& entry : entries) {
        for (const int player : {0, 1}) {
            if (kindOf(entry) == kind && !entry.sides[player].level &&
                Person::of({&entry, player}).is(person))
                games.push_back({&entry, player});
        }
    }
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

Trophies trophiesOf(const std::vector<HistoryEntry>& entries, const QString& name) {
    Trophies trophies;
    for (const GameKind kind : {GameKind::Unaided, GameKind::Assisted}) {
        for (const Played& game : gamesOf(entries, {name.simplified()}, kind)) {
            if (!game.won())
                continue;
            ++trophies.wins;
            const auto level = game.opponent().level;
            if (kind == GameKind::Unaided && contains(medalLevels, level) &&
                findPreset(game.entry->rules.toStdString()) != nullptr)
                trophies.medals.emplace(game.entry->rules, *level);
        }
    }
    return trophies;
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
