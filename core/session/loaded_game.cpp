#include "session/loaded_game.h"

#include "link/link.h"
#include "record/saved_game.h"
#include "session/finished_games.h"
#include "session/new_games.h"

namespace seabattle::detail {

namespace {

/// The logs have the last word on a game between two PCs.
void restoreLink(GameRecord& record, const std::optional<Invitation>& movedTo) {
    if (LinkState link = LinkState::read(record.link); movedTo && link.side == 1) {
        link.follow(*movedTo);
        record.link = link.write();
    }
    Link(record).writeInto(record);
}

} // namespace

LoadedGame LoadedGame::from(const GameSource& source, const PlayerData& data,
                            const PlayerId& viewer) {
    LoadedGame game{
        source.record ? *source.record : SavedGame::load(source.path),
        {source.isAutosave ? source.path : data.autosaves().newPath(), data.fleetMemory()}};
    GameRecord& record = game.record;
    if (!record.linkIsOpen() && !(record.keepsFriend() && source.isAutosave))
        record.link = {};
    else if (!source.keepsLink)
        restoreLink(record, source.movedTo);
    const bool over = replay(record).outcome() && !record.awaitsSeal();
    if (!over && GameTerms::of(record).overLink && record.link.isEmpty())
        Field({}, "link").object();
    game.keepsLink = source.keepsLink;
    // A finished game from a file is in the history already, or is someone else's.
    if ((!over && GameTerms::of(record).history) || !source.historyId.isEmpty())
        game.files.keepIn(data.history(), source.historyId);
    game.claim = source.claim ? source.claim : Autosaves::claim(game.files.autosavePath());
    game.circumstances.challengersShots = challengersShotsIn(record);

    const Household home = data.household();
    game.files.noteSightsIn(home.seenFleets());
    if (over) {
        home.players().read().recognise(record.seats);
        problemOf([&] { home.seenFleets().note(record, true, viewer); });
        return game;
    }
    const Ledger ledger = home.ledger();
    ledger.roster.recognise(record.seats);
    if (const PlayerId player = playerIn(record.seats, 0); record.errand && player.isPlayer())
        game.files.noteDeedsIn(home.logbookOf(player));
    // Whoever took shots back has seen more, and has already paid for that.
    record.practice = record.practice || (!record.assisted && home.fleetIsKnown(record, ledger));
    game.circumstances.standings = standingsAmong(ledger.entries, home.history(), record);
    game.past = game.files.recallFleets(record);
    dropFleetInPlay(game.past, record);
    game.circumstances.standings[record.lonePerson()].studied = game.past;
    return game;
}

} // namespace seabattle::detail
