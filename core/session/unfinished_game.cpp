#include "session/unfinished_game.h"

#include "link/chat_book.h"
#include "link/link_state.h"
#include "link/transcript.h"
#include "session/finished_games.h"
#include "storage/player_data.h"

namespace seabattle {

namespace {

FarAwayGame farAwayGameOf(const GameRecord& record, const LinkState& link, int mover) {
    using enum FarAwayGame::Stage;
    const auto outcome = record.awaitsSeal() ? std::nullopt : replay(record).outcome();
    FarAwayGame game{.unsent = link.unsent,
                     .putAway = link.putAway,
                     .endSeen = link.endSeen,
                     .closed = link.closed,
                     .lasting = link.lasting,
                     .since = link.since.toLocalTime(),
                     .score = scoreAfter(record, outcome),
                     .winner = outcome ? outcome->victor() : std::nullopt,
                     .fair = !record.foul};
    if (const auto unread = detail::chatAfter(link.chat, opponentOf(link.side), link.chatRead);
        !unread.empty())
        game.unread = unread.back();
    if (link.rematch.offer() == RematchOffer::Asked)
        game.stage = AskedAgain;
    else if (link.rematch.offer() == RematchOffer::Offered)
        game.stage = OfferedAgain;
    else if (outcome)
        game.stage = Over;
    else if (mover == link.side)
        game.stage = YourMove;
    else if (link.friendsKey.isEmpty())
        game.stage = Inviting;
    return game;
}

void describeLink(UnfinishedGame& game, const GameRecord& record) {
    const LinkState link = LinkState::read(record.link);
    game.joinedBy = link.side == 1 ? std::optional(link.invitation) : std::nullopt;
    game.room = link.invitation.room();
    game.mover = detail::moverIn(record.rules, link);
    if (link.invitation.viaBroker)
        game.farAway = farAwayGameOf(record, link, game.mover);
}

} // namespace

std::vector<UnfinishedGame> detail::unfinishedGamesIn(const PlayerData& data) {
    const Roster roster = data.household().players().read();
    std::vector<UnfinishedGame> games;
    for (Autosaves::Entry& entry : data.autosaves().latest()) {
        UnfinishedGame& game = games.emplace_back(UnfinishedGame{entry.path, entry.saved});
        if (!entry.record)
            continue;
        GameRecord& record = *entry.record;
        game.rules = RuleSet{record.title, record.rules};
        roster.recognise(record.seats);
        game.seats = Seating(record);
        game.errand = record.errand;
        // If the game is damaged, opening it names the damage.
        problemOf([&] {
            if (!record.link.isEmpty())
                describeLink(game, record);
            else if (const auto next = replay(record).pending())
                game.mover = next->player;
        });
    }
    return games;
}

} // namespace seabattle
