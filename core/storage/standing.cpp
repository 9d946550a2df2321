#include "storage/standing.h"

#include "record/saved_game.h"
#include "storage/statistics.h"

namespace seabattle {

namespace {

std::optional<Fleet> fleetPlayedIn(const History& history, const Played& game, const Rules& rules) {
    try {
        const GameRecord record = SavedGame::load(history.pathOf(game.entry->id));
        if (game.player < countOf(record.fleets) && !checkFleet(rules, record.fleets[game.player]))
            return record.fleets[game.player];
    } catch (const Refusal&) {
        return {}; // The history's page reports damaged games.
    }
    return {};
}

} // namespace

std::array<Standing, 2> standingsIn(const History& history, const GameRecord& record) {
    return standingsAmong(history.readAll().entries, history, record);
}

std::array<Standing, 2> standingsAmong(const std::vector<HistoryEntry>& entries,
                                       const History& history, const GameRecord& record) {
    const HistoryEntry now = HistoryEntry::beforePlay(record);
    const int decks = record.rules.decks();
    std::array<Standing, 2> standings;
    for (const int player : {0, 1}) {
        if (!now.sides[player].isPersonHere())
            continue;
        Standing& standing = standings[player];
        const Played next{&now, player};
        std::vector<Played> games = gamesOf(entries, {.id = next.side().player});
        const auto medal = medalFor(next);
        standing.medalAtStake = medal && !trophiesOf(games).medals.contains(*medal);
        for (const Played& game : games) {
            if (game.opponent().level == next.opponent().level && !game.entry->isDaily())
                standing.wonLast = game.entry->drawn ? std::nullopt : std::optional(game.won());
        }
        // Games under one name can differ in the length of their ships.
        std::erase_if(games, [&](const Played& game) {
            const HistoryEntry& entry = *game.entry;
            return std::tie(entry.rules, entry.title, entry.width, entry.height, entry.weapons) !=
                       std::tie(now.rules, now.title, now.width, now.height, now.weapons) ||
                   std::max(countOf(game.side().decks), countOf(game.opponent().decks)) != decks;
        });
        for (const Played& game : games) {
            if (const int shots = game.side().shots; setsRecords(game))
                standing.fewestShots = std::min(standing.fewestShots.value_or(shots), shots);
        }
        std::erase_if(games, [](const Played& game) { return game.side().decks.empty(); });
        if (!games.empty() && player >= countOf(record.fleets))
            standing.lastFleet = fleetPlayedIn(history, games.back(), record.rules);
    }
    return standings;
}

} // namespace seabattle
