#include "link/retelling.h"

#include "record/play_json.h"

namespace seabattle {

void addSecret(std::optional<Secrets>& secrets, const QByteArray& text) {
    const Field field = Field::parse(text);
    if (secrets)
        secrets->flights.push_back(field["relocate"].cells());
    else
        secrets = Secrets{readFleet(field)};
}

Retelling::Retelling(const Rules& rules, int first, const KnownSecrets& known)
    : m_game(rules, first) {
    for (int side = 0; side < 2 && !m_foul; ++side) {
        if (!known[side])
            m_game.placeOnPaper();
        else if (m_game.place(known[side]->fleet))
            m_foul = Foul{side, Foul::Kind::IllegalFleet};
    }
}

void Retelling::follow(const Transcript& transcript, const KnownSecrets& known) {
    for (; m_followed < countOf(transcript.moves()) && !m_foul; ++m_followed) {
        Move move = transcript.moves()[m_followed];
        const int side = move.player;
        const int turn = transcript.turnOf(m_followed);
        if (move.kind == MoveKind::Answer && known[side]) {
            if (!isTrue(move))
                m_foul = Foul{side, Foul::Kind::FalseAnswer, turn};
            continue;
        }
        if (move.kind == MoveKind::Relocate && !known[side])
            continue;
        if (move.kind == MoveKind::Relocate)
            move.cells = known[side]->flights[m_flights[side]++];
        if (m_game.apply(move))
            m_foul = Foul{side,
                          move.kind == MoveKind::Disclose ? Foul::Kind::FalseAnswer
                                                          : Foul::Kind::IllegalMove,
                          turn};
        noteAnswers();
        m_moves.push_back(std::move(move));
    }
}

bool Retelling::isTrue(const Move& answer) {
    return std::ranges::all_of(answer.answer, [&](const Event& given) {
        if (owedBy(answer.player) != given)
            return false;
        m_owed[answer.player].pop_front();
        return true;
    });
}

void Retelling::noteAnswers() {
    const std::vector<Turn>& turns = m_game.turns();
    for (; m_turn < countOf(turns); ++m_turn, m_event = 0) {
        for (; m_event < countOf(turns[m_turn].events); ++m_event) {
            if (const Event& event = turns[m_turn].events[m_event]; isAnswer(event))
                m_owed[boardOf(event)].push_back(event);
        }
        // The latest turn may still grow.
        if (m_turn + 1 == countOf(turns))
            break;
    }
}

std::optional<Event> Retelling::owedBy(int side) const {
    return m_owed[side].empty() ? std::nullopt : std::optional(m_owed[side].front());
}

std::optional<Foul> audit(const Rules& rules, const Transcript& transcript, int side,
                          const MoveLog& log, std::optional<Secrets>& shown) {
    for (int index = 0; index < countOf(log.seals); ++index) {
        const auto turn = index == 0 ? std::nullopt : transcript.turnOfFlight(side, index - 1);
        if (index >= countOf(*log.opening) ||
            (*log.opening)[index].sealBy(side) != log.seals[index].hash)
            return Foul{side, Foul::Kind::BrokenSeal, turn};
        try {
            addSecret(shown, (*log.opening)[index].text);
        } catch (const Refusal&) {
            return Foul{side, index == 0 ? Foul::Kind::IllegalFleet : Foul::Kind::IllegalMove,
                        turn};
        }
    }
    KnownSecrets known;
    known[side] = shown;
    Retelling told(rules, *transcript.first(), known);
    told.follow(transcript, known);
    return told.foul();
}

} // namespace seabattle
