#include "record/play_json.h"

#include "record/event_json.h"

namespace seabattle {
namespace {

constexpr std::array moveWords{"fire",   "disclose", "relocate", "resign",
                               "answer", "sonar",    "bomb",     "torpedo"};
constexpr std::array mustWords{"place",         "fire",     "disclose-ship",
                               "disclose-mine", "relocate", "answer"};
constexpr std::array smallPieces{std::pair{"mines", &Fleet::mines},
                                 std::pair{"minesweepers", &Fleet::minesweepers},
                                 std::pair{"submarines", &Fleet::submarines}};

bool namesOneCell(MoveKind kind) {
    return kind == MoveKind::Disclose || kind == MoveKind::Sonar || kind == MoveKind::Bomb;
}

} // namespace

Fleet readFleet(const Field& field) {
    Fleet fleet;
    for (const Field& ship : field["ships"].optionalList())
        fleet.ships.push_back(ship.cells());
    for (const auto& [key, cells] : smallPieces) {
        if (field[key].present())
            fleet.*cells = field[key].cells();
    }
    return fleet;
}

QJsonObject toJson(const Fleet& fleet) {
    QJsonObject json{{"ships", toJson(fleet.ships)}};
    for (const auto& [key, cells] : smallPieces) {
        if (!(fleet.*cells).empty())
            json[key] = toJson(fleet.*cells);
    }
    return json;
}

Move readMove(const Field& field, const Rules& rules) {
    const auto given = [&](const char* word) { return field[word].present(); };
    if (std::ranges::count_if(moveWords, given) != 1)
        field.refuse();
    const auto word = std::ranges::find_if(moveWords, given);
    Move move{field["player"].number(0, 1), static_cast<MoveKind>(word - moveWords.begin())};
    const Field action = field[*word];
    if (namesOneCell(move.kind))
        move.cells = {action.cell()};
    else if (move.kind == MoveKind::Answer)
        move.answer = readAnswer(action, rules, move.player);
    else if (move.kind != MoveKind::Resign)
        move.cells = action.cells();
    else if (!action.flag())
        action.refuse();
    return move;
}

QJsonObject toJson(const Move& move) {
    QJsonValue action = toJson(move.cells);
    if (namesOneCell(move.kind))
        action = toJson(move.cells.front());
    else if (move.kind == MoveKind::Resign)
        action = true;
    else if (move.kind == MoveKind::Answer)
        action = toJson(move.answer);
    return {{"player", move.player}, {wordFor(move.kind, moveWords), action}};
}

QJsonObject refereeReply(const Game& game) {
    QJsonArray events;
    for (const Turn& turn : game.turns()) {
        for (const Event& event : turn.events)
            events.append(toJson(event));
    }
    const auto decision = game.pending();
    if (!decision) {
        const auto winner = game.outcome()->victor();
        return {{"events", events}, {"winner", winner ? QJsonValue(*winner) : QJsonValue()}};
    }
    QJsonObject next{{"player", decision->player}, {"must", wordFor(decision->must, mustWords)}};
    if (decision->count > 0)
        next["count"] = decision->count;
    if (!decision->called.empty())
        next["shots"] = toJson(decision->called);
    if (decision->dying)
        next["dying"] = true;
    if (decision->weapon)
        next["weapon"] = wordFor(*decision->weapon, weaponWords);
    return {{"events", events}, {"next", next}};
}

} // namespace seabattle
