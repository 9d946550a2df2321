#include "session/mending.h"

#include "session/paper_slips.h"

namespace seabattle {

namespace {

/// With one event to each answer.
std::vector<Move> singleMoves(const std::vector<Move>& moves) {
    std::vector<Move> singles;
    for (const Move& move : moves) {
        if (move.kind != MoveKind::Answer)
            singles.push_back(move);
        for (const Event& event : move.answer)
            singles.push_back({move.player, MoveKind::Answer, {}, {event}});
    }
    return singles;
}

bool answersCells(const Move& move, int board, const Cells& cells, bool echo) {
    return move.kind == MoveKind::Answer && move.player == board &&
           cellsOf(move.answer.front()) == cells && isFire(move.answer.front()) != echo;
}

/// Whether a move that was made once is of the kind that the referee now asks for.
bool suits(const Move& move, const Decision& asked, const Rules& rules) {
    if (asked.must == Must::Answer)
        return answersCells(move, asked.player,
                            rules.report == Report::Summary ? inReadingOrder(asked.called)
                                                            : Cells{asked.called.front()},
                            asked.weapon == Weapon::Sonar);
    if (asked.must == Must::Fire)
        return move.player == asked.player && isAttack(move.kind);
    return move.player == asked.player &&
           move.kind == (asked.discloses() ? MoveKind::Disclose : MoveKind::Relocate);
}

/// The player said only "sunk". Which cells sank follows from the answers before, which may differ.
void fitToGame(Move& move, const Game& game) {
    if (move.answer.empty() || shotOf(move.answer.front()) == nullptr)
        return;
    auto* shot = &std::get<Shot>(move.answer.front());
    shot->dying = game.pending()->dying;
    if (shot->result != Result::Sunk || game.rules().report != Report::Outline)
        return;
    const Events seen = game.view({}).eventsOn(move.player);
    if (!shot->outline.empty() && !objectionTo(game.rules(), seen, *shot))
        return;
    const std::vector<Cells> outlines = possibleOutlines(game.rules(), seen, *shot);
    shot->outline = outlines.empty() ? Cells{shot->cell} : outlines.front();
}

} // namespace

Mending mend(GameRecord record, const Event& answer) {
    std::vector<Move> later = singleMoves(record.moves);
    // A sonar may be used twice on one cell. Then the latest is meant.
    const auto latest = std::find_if(later.rbegin(), later.rend(), [&](const Move& move) {
        return answersCells(move, boardOf(answer), cellsOf(answer), !isFire(answer));
    });
    if (latest == later.rend())
        return {};
    const auto slip = std::prev(latest.base());
    slip->answer = {answer};
    record.moves.assign(later.begin(), slip);
    later.erase(later.begin(), slip);
    const std::size_t before = record.moves.size();
    const Seating seats(record);
    Game game = replay(record);
    std::optional<Objection> objection;
    while (const auto asked = game.pending()) {
        const auto next = std::ranges::find_if(
            later, [&](const Move& move) { return suits(move, *asked, record.rules); });
        if (next == later.end())
            break;
        fitToGame(*next, game);
        if (game.apply(*next))
            break;
        if (isWordFromPaper(seats, *next))
            objection = objectionToLatest(game, next->player);
        if (objection)
            break;
        record.moves.push_back(*next);
        later.erase(next);
    }
    if (record.moves.size() == before)
        return {.objection = objection.value_or(Objection())};
    Mending mending{record.moves};
    for (const Move& move : later) {
        if (isAttack(move.kind))
            std::ranges::copy(move.cells, std::back_inserter(mending.dropped[move.player]));
    }
    return mending;
}

} // namespace seabattle
