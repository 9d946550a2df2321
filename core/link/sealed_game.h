#pragma once

#include "link/crypto.h"
#include "link/link_status.h"
#include "link/retelling.h"

#include <span>

#ifdef SEABATTLE_SCREEN
#error "This leads to a hidden fleet, so no widget may include it."
#endif

namespace seabattle {

/// One player's copy of a game between two PCs: both logs, and the own secrets. It says by itself
/// all that needs no decision: its coin, its answers, and at the end what its seals hold.
class SealedGame {
public:
    SealedGame(const Rules& rules, int side, int round, crypto::Identity identity);

    const std::array<MoveLog, 2>& logs() const { return m_logs; }
    /// The same for two copies exactly when they have the same logs.
    QByteArray digest() const;
    /// What must come from the other PC before the referee's next decision can be made here.
    Hold hold() const;
    /// The game is over and its result is known.
    bool settled() const { return own().done; }
    /// The other player's offence, once the game is settled.
    const std::optional<Foul>& foul() const { return m_foul; }

    /// Goes on with these logs. Throws a Refusal for a malformed one, and is then unchanged.
    void take(const std::array<QByteArray, 2>& texts);
    /// The decisions must be legal. Any that is not due is ignored.
    void place(const Fleet& fleet, std::optional<int> first = {});
    void play(const Move& move);
    /// Ends the game because the other player's answer in this turn cannot be true.
    void accuse(int turn);
    bool inPlay() const { return m_transcript.pending().has_value(); }

    /// Puts the game, as far as this player may know it, into a record.
    void writeInto(GameRecord& record) const;
    /// The other player's moves that the record lacks. Nothing unless the game is in play, and that
    /// is all that it lacks.
    std::optional<std::span<const Move>> movesAfter(const GameRecord& record) const;

private:
    MoveLog& own() { return m_logs[m_side]; }
    const MoveLog& own() const { return m_logs[m_side]; }
    const MoveLog& other() const { return m_logs[opponentOf(m_side)]; }
    QByteArray keyFor(const QByteArray& purpose) const;
    Seal seal(const QJsonObject& secret, int cells) const;
    std::vector<Secret> ownSecrets() const;
    void grow(const std::array<QByteArray, 2>& texts);
    void goOn();
    void conclude();

    Rules m_rules;
    int m_side;
    int m_round;
    crypto::Identity m_identity;
    std::array<MoveLog, 2> m_logs;
    Transcript m_transcript;
    KnownSecrets m_known; ///< The other's only once it is found honest.
    std::optional<Retelling> m_told;
    std::optional<Fleet> m_exposed; ///< The fleet that a cheat has shown.
    std::optional<Foul> m_foul;
};

} // namespace seabattle
