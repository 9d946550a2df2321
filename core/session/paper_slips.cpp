#include "session/paper_slips.h"

namespace seabattle {

bool isWordFromPaper(const Seating& seats, const Move& move) {
    return seats.onPaper(move.player) &&
           (move.kind == MoveKind::Answer || move.kind == MoveKind::Disclose);
}

std::optional<Objection> objectionToLatest(const Game& game, int player) {
    Events seen = game.view({}).eventsOn(player);
    const Event latest = seen.back();
    seen.pop_back();
    return objectionTo(game.rules(), seen, latest);
}

std::optional<int> moveToTakeBack(const GameRecord& record, bool over) {
    if (record.inspected[0] || record.inspected[1])
        return {};
    const Seating seats(record);
    const int last = countOf(record.moves) - 1;
    // After the end, only the answer that ended the game.
    for (int index = last; index >= 0 && (!over || index == last); --index) {
        const Move& move = record.moves[index];

        // A person's shot at a sheet tells nothing until it is answered. A friend's may be
        // misheard.
        if (isWordFromPaper(seats, move) || (isAttack(move.kind) && seats.terms().calledAloud) ||
            (isAttack(move.kind) && seats.isPerson(move.player) &&
             seats.onPaper(opponentOf(move.player))))
            return index;
    }
    return {};
}

TakeBack takeBackIn(const GameRecord& record, bool over) {
    const auto first = moveToTakeBack(record, over);
    if (!first)
        return TakeBack::Nothing;
    const Seating seats(record);
    const bool shotsToo =
        std::any_of(record.moves.begin() + *first + 1, record.moves.end(), [&](const Move& move) {
            return isAttack(move.kind) && seats.isPerson(move.player);
        });
    return shotsToo ? TakeBack::ShotsToo : TakeBack::AnswerOnly;
}

} // namespace seabattle
