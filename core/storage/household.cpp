#include "storage/household.h"

#include "storage/statistics.h"

namespace seabattle {

Ledger Household::ledger(const std::vector<Profile>& known, const std::stop_token& stop) const {
    auto [entries, unreadable] = history().readAll(stop);
    Roster roster = players().read();
    for (const Profile& player : known)
        players().adopt(player, roster);
    std::for_each(entries.rbegin(), entries.rend(), [&](const HistoryEntry& entry) {
        // A practice game may have a friend's name on a seat here, so it makes no player.
        for (const HistoryEntry::Side& side : entry.sides) {
            if (side.isPersonHere() && !entry.practice)
                players().adopt({side.name, {}, side.player}, roster);
        }
    });
    for (HistoryEntry& entry : entries) {
        for (HistoryEntry::Side& side : entry.sides) {
            if (const Profile* player = roster.find(side.player)) {
                side.player = player->id;
                side.name = player->name;
            }
        }
    }
    return {std::move(roster), std::move(entries), countOf(unreadable)};
}

bool Household::fleetIsKnown(const GameRecord& record, const Ledger& ledger) const {
    const int person = record.lonePerson();
    if (!record.seats[opponentOf(person)].level || opponentOf(person) >= countOf(record.fleets))
        return false;
    // The history may have games of which no sight was noted.
    const Cells hidden = decksOf(record.fleets[opponentOf(person)]);
    const auto hadIt = [&](const Played& game) {
        return inReadingOrder(game.opponent().decks) == hidden;
    };
    return seenFleets().seenMore(record, ledger.roster) ||
           (!record.challenge.isEmpty() &&
            std::ranges::any_of(gamesOf(ledger.entries, {.id = playerIn(record.seats, person)}),
                                hadIt));
}

void Household::merge(const PlayerId& from, const Profile& into) const {
    players().keep(into);
    favouritesOf(from).files().moveAllTo(favouritesOf(into.id).files());
    puzzlesOf(from).moveAllTo(puzzlesOf(into.id));
    logbookOf(from).files().moveAllTo(logbookOf(into.id).files());
    // Notes that are damaged must not keep the two apart.
    problemOf([&] { fleetMemory().merge(from, into.id, into.name); });
    players().retire(from, into.id);
}

void Household::eraseGamesOf(const PlayerId& player, const History::Progress& goOn) const {
    const Ledger all = ledger();
    const std::vector<Played> games = gamesOf(all.entries, {.id = player});
    for (int done = 0; done < countOf(games) && (!goOn || goOn(done, countOf(games))); ++done) {
        const Played& game = games[done];
        if (game.opponent().player == player ||
            all.roster.find(game.opponent().player) == nullptr) {
            history().remove(game.entry->id);
            continue;
        }
        GameRecord record = history().open(game.entry->id);
        record.seats[game.player].id = PlayerId::guest();
        history().keep(record, game.entry->id);
    }
    history().compact();
}

void Household::remove(const PlayerId& player) const {
    eraseGamesOf(player);
    favouritesOf(player).files().removeAll();
    puzzlesOf(player).files().removeAll();
    logbookOf(player).files().removeAll();
    fleetMemory().forgetPlayer(player);
    players().retire(player, PlayerId::guest());
}

} // namespace seabattle
