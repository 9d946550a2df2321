#pragma once

#include "rules/tally.h"
#include "rules/view.h"

namespace seabattle {

/// The referee: a copyable, deterministic value that says who must decide what.
class Game {
public:
    /// The rules must have passed checkRules().
    Game(Rules rules, int first);

    const Rules& rules() const { return m_rules; }
    /// Nothing once the game is over.
    std::optional<Decision> pending() const;
    const std::optional<Outcome>& outcome() const { return m_outcome; }
    const std::vector<Turn>& turns() const { return m_turns; }

    /// Takes the fleet of the player who must place: player 0, then player 1.
    /// Nothing changes on an error, here or in apply().
    [[nodiscard]] std::optional<FleetError> place(const Fleet& fleet);
    /// The events that the move causes are added to turns().
    [[nodiscard]] std::optional<MoveError> apply(const Move& move);

    /// What a player may know, or with no player, what is public.
    PlayerView view(std::optional<int> player) const;

private:
    std::optional<MoveError> check(const Move& move) const;
    void fire(const Move& move);
    void followShot(const Shot& shot);
    void fireDyingShots(Shot shot);
    void announce(const Event& event);
    void demandDisclosure(bool mine);
    void passTurn();

    Rules m_rules;
    std::vector<Waters> m_waters;
    std::array<Tally, 2> m_tallies;
    std::vector<Turn> m_turns;
    int m_shooter;
    std::array<int, 2> m_turnsToSkip{};
    std::optional<Decision> m_interruption; ///< A disclosure or relocation that comes first.
    std::optional<Outcome> m_outcome;
};

} // namespace seabattle
