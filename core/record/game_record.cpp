#include "record/game_record.h"

#include "record/play_json.h"
#include "record/rules_json.h"

namespace seabattle {

GameRecord readPlay(const Field& field) {
    GameRecord record{.rules = readRules(field["rules"]), .first = field["first"].number(0, 1)};
    for (const Field& fleet : field["fleets"].list())
        record.fleets.push_back(readFleet(fleet));
    if (record.fleets.size() > 2)
        field["fleets"].refuse();
    for (const Field& move : field["moves"].list())
        record.moves.push_back(readMove(move));
    return record;
}

Game replay(const GameRecord& record) {
    Game game(record.rules, record.first);
    for (int player = 0; player < countOf(record.fleets); ++player) {
        if (const auto error = game.place(record.fleets[player]))
            throw Refusal::of(*error, player);
    }
    for (int index = 0; index < countOf(record.moves); ++index) {
        if (const auto error = game.apply(record.moves[index]))
            throw Refusal::of(*error, index);
    }
    return game;
}

} // namespace seabattle
