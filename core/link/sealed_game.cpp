#include "link/sealed_game.h"

#include "record/play_json.h"

namespace seabattle {

SealedGame::SealedGame(const Rules& rules, int side, int round, crypto::Identity identity)
    : m_rules(rules),
      m_side(side),
      m_round(round),
      m_identity(std::move(identity)),
      m_logs{MoveLog(rules, 0), MoveLog(rules, 1)},
      m_transcript(rules) {}

QByteArray SealedGame::digest() const {
    crypto::RunningHash both = m_logs[0].hash();
    both.add("\n");
    both.add(m_logs[1].text());
    return both.result();
}

Hold SealedGame::hold() const {
    if (!m_transcript.first())
        return own().seals.empty() ? Hold::Nothing : Hold::Fleet;
    const auto& next = m_transcript.pending();
    if (!next)
        return settled() ? Hold::Nothing : Hold::Seal;
    return next->must == Must::Relocate && next->player != m_side ? Hold::Flight : Hold::Nothing;
}

QByteArray SealedGame::keyFor(const QByteArray& purpose) const {
    return m_identity.derive(QByteArray::number(m_round) + ' ' + purpose);
}

Seal SealedGame::seal(const QJsonObject& secret, int cells) const {
    const QByteArray text = toLine(secret).trimmed();
    // The locked copy is always as long, or its length would tell something of the secret.
    return {Secret{text, keyFor("salt " + QByteArray::number(countOf(own().seals)))}.sealBy(m_side),
            crypto::lock(text.leftJustified(80 + 8 * cells), keyFor("locked"))};
}

std::vector<Secret> SealedGame::ownSecrets() const {
    std::vector<Secret> secrets;
    for (const Seal& each : own().seals)
        secrets.push_back(
            {crypto::unlock(each.locked, keyFor("locked")).value_or(QByteArray()).trimmed(),
             keyFor("salt " + QByteArray::number(countOf(secrets)))});
    return secrets;
}

void SealedGame::take(const std::array<QByteArray, 2>& texts) {
    const std::array before{m_logs[0].text(), m_logs[1].text()};
    const auto forgetAll = [this] { *this = SealedGame(m_rules, m_side, m_round, m_identity); };
    if (!texts[0].startsWith(before[0]) || !texts[1].startsWith(before[1]))
        forgetAll();
    try {
        grow(texts);
    } catch (const Refusal&) {
        forgetAll();
        grow(before);
        throw;
    }
}

void SealedGame::grow(const std::array<QByteArray, 2>& texts) {
    for (const int side : {0, 1})
        m_logs[side].append(texts[side].mid(m_logs[side].text().size()));
    goOn();
}

void SealedGame::place(const Fleet& fleet, std::optional<int> first) {
    if (!own().seals.empty())
        return;
    const int cells = m_rules.decks() + m_rules.mines + m_rules.minesweepers + m_rules.submarines;
    own().addFleet(seal(toJson(fleet), cells), Secret{"lot", keyFor("coin")}.sealBy(m_side), first);
    goOn();
}

void SealedGame::play(const Move& move) {
    const auto& next = m_transcript.pending();
    if (!next || (next->player != m_side && move.kind != MoveKind::Resign))
        return;
    if (move.kind == MoveKind::Resign)
        own().addStop({countOf(m_transcript.moves())});
    else if (move.kind == MoveKind::Relocate)
        own().addFlight(seal({{"relocate", toJson(move.cells)}}, limits::maxDecks));
    else
        own().addMove(move);
    goOn();
}

void SealedGame::accuse(int turn) {
    if (!m_transcript.pending())
        return;
    own().addStop({countOf(m_transcript.moves()), turn});
    goOn();
}

void SealedGame::goOn() {
    m_known = {};
    for (const Secret& secret : ownSecrets())
        addSecret(m_known[m_side], secret.text);
    if (!own().seals.empty() && !other().seals.empty() && own().coin.isEmpty())
        own().addCoin(keyFor("coin"));
    if (own().stop || other().stop || m_transcript.ended()) {
        m_transcript = Transcript(m_rules);
        m_told.reset();
    }
    for (m_transcript.follow(m_logs); m_transcript.first(); m_transcript.follow(m_logs)) {
        if (!m_told)
            m_told.emplace(m_rules, *m_transcript.first(), m_known);
        m_told->follow(m_transcript, m_known);
        // Only a damaged saved game can fail against its own fleet.
        if (m_told->foul())
            Field({}, "link").refuse();
        const auto& next = m_transcript.pending();
        if (!next || next->must != Must::Answer || next->player != m_side)
            break;
        own().addMove({m_side, MoveKind::Answer, {}, {m_told->owedBy(m_side).value()}});
    }
    if (m_transcript.ended())
        conclude();
}

void SealedGame::conclude() {
    const int them = opponentOf(m_side);
    if (!own().opening)
        own().addOpening(ownSecrets());
    m_foul = m_transcript.foul();
    if (!m_foul && own().stop && own().stop->impossible)
        m_foul = Foul{them, Foul::Kind::ImpossibleAnswer, own().stop->impossible};
    if (other().opening) {
        std::optional<Secrets> shown;
        const auto found = audit(m_rules, m_transcript, them, other(), shown);
        m_foul = m_foul ? m_foul : found;
        if (!m_foul) {
            m_known[them] = shown;
            m_told.emplace(m_rules, *m_transcript.first(), m_known).follow(m_transcript, m_known);
        } else if (shown && !m_rules.relocation && canBeInspected(m_rules, shown->fleet)) {
            m_exposed = shown->fleet;
        }
    }
    if ((m_foul || other().opening) && !own().done)
        own().addDone();
}

void SealedGame::writeInto(GameRecord& record) const {
    const int them = opponentOf(m_side);
    record.first = m_transcript.first().value_or(0);
    record.moves = m_told ? m_told->moves() : std::vector<Move>();
    if (const auto quitter = m_transcript.quitter(); quitter && !m_foul)
        record.moves.push_back({*quitter, MoveKind::Resign});
    record.fleets.clear();
    record.onPaper = {};
    record.onPaper[them] = !m_known[them];
    // Fleets are listed in order, as far as the own one is placed.
    for (int side = 0; side < 2 && (side == them || m_known[side]); ++side)
        record.fleets.push_back(m_known[side] ? m_known[side]->fleet : Fleet());
    if (m_known[m_side])
        record.draft.reset();
    record.inspected = {};
    record.inspected[them] = m_exposed;
    record.foul = hold() == Hold::Seal ? Foul{them, Foul::Kind::SealNotOpened} : m_foul;
}

std::optional<std::span<const Move>> SealedGame::movesAfter(const GameRecord& record) const {
    if (!m_transcript.pending() || record.first != m_transcript.first() || record.foul ||
        record.fleets.size() < 2 || record.fleets[m_side] != m_known[m_side]->fleet)
        return {};
    const auto [here, there] = std::ranges::mismatch(record.moves, m_told->moves());
    const std::span rest(there, m_told->moves().end());
    if (here != record.moves.end() || std::ranges::count(rest, m_side, &Move::player) > 0)
        return {};
    return rest;
}

} // namespace seabattle
