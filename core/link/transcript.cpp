#include "link/transcript.h"

#include "link/link_state.h"
#include "rules/answers.h"

namespace seabattle {

void Transcript::drawLot(const std::array<MoveLog, 2>& logs) {
    m_first = (logs[0].coin.front() ^ logs[1].coin.front()) & 1;
    for (const int side : {0, 1}) {
        if (Secret{"lot", logs[side].coin}.sealBy(side) != logs[side].coinSeal)
            m_foul = Foul{side, Foul::Kind::BrokenSeal};
    }
}

void Transcript::begin(const std::array<MoveLog, 2>& logs) {
    if (logs[0].first && logs[0].first == logs[1].first)
        m_first = logs[0].first;
    else if (!logs[0].coin.isEmpty() && !logs[1].coin.isEmpty())
        drawLot(logs);
    else
        return;
    m_game.emplace(m_rules, *m_first);
    m_game->placeOnPaper();
    m_game->placeOnPaper();
    if (!m_foul)
        m_pending = m_game->pending();
}

void Transcript::follow(const std::array<MoveLog, 2>& logs) {
    if (!m_first)
        begin(logs);
    const auto hasMore = [&](int side) { return m_used[side] < countOf(logs[side].moves); };
    const auto stopsNow = [&](int side) {
        return logs[side].stop && logs[side].stop->after <= countOf(m_moves) && !hasMore(side);
    };
    while (m_pending) {
        const int player = m_pending->player;
        if (stopsNow(0) || stopsNow(1))
            quit(stopsNow(0) ? 0 : 1);
        else if (hasMore(player))
            play(&logs[player].moves[m_used[player]++]);
        else if (logs[player].stop || logs[player].opening)
            play(nullptr);
        else
            return;
    }
}

void Transcript::play(const Move* move) {
    const Decision asked = *std::exchange(m_pending, std::nullopt);
    if (move == nullptr || (asked.must == Must::Relocate ? move->kind != MoveKind::Relocate
                                                         : m_game->apply(*move).has_value())) {
        const bool turnGoesOn =
            asked.must == Must::Relocate ||
            (asked.must == Must::Answer && m_moves.back().kind != MoveKind::Fire &&
             m_moves.back().kind != MoveKind::Sonar);
        const bool answers =
            move != nullptr && move->kind == MoveKind::Answer && asked.must == Must::Answer;
        m_foul =
            Foul{asked.player, answers ? Foul::Kind::ImpossibleAnswer : Foul::Kind::IllegalMove,
                 countOf(m_game->turns()) - (turnGoesOn ? 1 : 0)};
        return;
    }
    m_moves.push_back(*move);
    m_turnOf.push_back(countOf(m_game->turns()) - 1);
    // A referee asks nothing of a Dutchman that it cannot see.
    m_pending = !move->answer.empty() && letsShipFlee(m_rules, move->answer.back())
                    ? Decision{asked.player, Must::Relocate}
                    : m_game->pending();
}

void Transcript::quit(int side) {
    m_quitter = side;
    // Shots that were not answered in full are void: with the fleets known, they might end the
    // game.
    for (bool open = m_pending->must == Must::Answer; open; m_moves.pop_back())
        open = !isAttack(m_moves.back().kind);
    m_pending.reset();
}

std::optional<int> Transcript::turnOfFlight(int side, int flight) const {
    for (int index = 0; index < countOf(m_moves); ++index) {
        const Move& move = m_moves[index];
        if (move.kind == MoveKind::Relocate && move.player == side && flight-- == 0)
            return m_turnOf[index];
    }
    return {};
}

int detail::moverIn(const Rules& rules, const LinkState& link) {
    std::array logs{MoveLog(rules, 0), MoveLog(rules, 1)};
    for (const int side : {0, 1})
        logs[side].append(link.logs[side]);
    Transcript transcript(rules);
    transcript.follow(logs);
    if (transcript.pending())
        return transcript.pending()->player;
    return logs[link.side].seals.empty() ? link.side : opponentOf(link.side);
}

} // namespace seabattle
