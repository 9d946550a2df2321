#pragma once

#include "link/move_log.h"
#include "record/game_record.h"

namespace seabattle {

/// The public game that two logs make. Both players get the same one from the same logs.
class Transcript {
public:
    explicit Transcript(Rules rules) : m_rules(std::move(rules)) {}

    /// Goes on with logs that have grown. A stop may undo moves, so it needs a new transcript.
    void follow(const std::array<MoveLog, 2>& logs);

    /// Nothing until the two have agreed on it, or shown their coins.
    std::optional<int> first() const { return m_first; }
    /// Nothing before the lot and after the end.
    const std::optional<Decision>& pending() const { return m_pending; }
    bool ended() const { return m_first && !m_pending; }
    const std::vector<Move>& moves() const { return m_moves; }
    /// The latest turn once this move was made, counted from 0.
    int turnOf(int move) const { return m_turnOf[move]; }
    /// The turn of the hit that a player's flight follows, if the game came so far.
    std::optional<int> turnOfFlight(int side, int flight) const;
    /// One that needs no seal to be opened.
    const std::optional<Foul>& foul() const { return m_foul; }
    /// The player who stopped the game, if one did.
    std::optional<int> quitter() const { return m_quitter; }

private:
    void begin(const std::array<MoveLog, 2>& logs);
    void drawLot(const std::array<MoveLog, 2>& logs);
    /// `move` is null if the player has ended their log instead.
    void play(const Move* move);
    void quit(int side);

    Rules m_rules;
    std::optional<int> m_first;
    std::optional<Game> m_game;  ///< With both fleets on paper.
    std::array<int, 2> m_used{}; ///< Of each log's moves.
    std::vector<Move> m_moves;
    std::vector<int> m_turnOf;
    std::optional<Decision> m_pending;
    std::optional<int> m_quitter;
    std::optional<Foul> m_foul;
};

struct LinkState;

namespace detail {

/// The player whom a saved game between two PCs waits for. Throws a Refusal.
int moverIn(const Rules& rules, const LinkState& link);

} // namespace detail

} // namespace seabattle
