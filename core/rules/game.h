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

    /// From now on the turn never passes. The rules must have no small pieces and no last turn.
    void makeHunt() { m_hunt = true; }

    /// Takes the fleet of the player who must place: player 0, then player 1.
    /// Nothing changes on an error, here or in apply().
    [[nodiscard]] std::optional<FleetError> place(const Fleet& fleet);
    /// Instead of place(): that player keeps the fleet on a sheet, and answers for it.
    void placeOnPaper();
    /// The events that the move causes are added to turns().
    [[nodiscard]] std::optional<MoveError> apply(const Move& move);

    /// Checks a sheet after the game; one that fails forfeits it, and if both do, nobody wins.
    /// False if there is no such sheet to inspect, or the fleet is not one that canBeInspected().
    [[nodiscard]] bool inspect(int player, const Fleet& fleet);

    /// Lets the result stand as played in spite of this player's false answers. False unless they
    /// alone have cost the player the game.
    [[nodiscard]] bool forgive(int player);

    /// Ends the game with this outcome, whatever was played. Both fleets must be placed.
    void overrule(const Outcome& outcome) { m_outcome = m_outcomeAsPlayed = outcome; }

    /// What a player may know, or with no player, what is public.
    PlayerView view(std::optional<int> player) const;

    /// With both fleets, for going over a game that has since ended.
    PlayerView openView() const;

private:
    std::optional<MoveError> check(const Move& move) const;
    std::optional<MoveError> checkWeapon(const Move& move, Weapon weapon) const;
    void attack(const Move& move);
    bool mayDisclose(const Decision& decision, Cell cell) const;
    void answerFromWaters();
    void takeAnswer(const Event& event);
    void followShot(const Shot& shot);
    void announce(const Event& event);
    void demandDisclosure(bool mine);
    void passTurn();
    /// Whether the second player's fleet is sunk, and only their last turn is left.
    bool inLastTurn() const {
        return m_rules.lastTurn && m_tallies[opponentOf(m_first)].defeated();
    }

    Rules m_rules;
    std::vector<std::optional<Waters>> m_waters; ///< None for a fleet on paper.
    std::array<Tally, 2> m_tallies;
    std::vector<Turn> m_turns;
    int m_first;
    int m_shooter;
    bool m_hunt = false;
    int m_lastSalvo = 0; ///< What the second player could fire before the first's latest turn.
    std::array<int, 2> m_turnsToSkip{};
    std::optional<Decision> m_interruption; ///< A disclosure or relocation that comes first.
    std::optional<Decision> m_call;         ///< Shots fired and not yet answered.
    bool m_turnTold = false;                ///< The latest attack has its entry in m_turns.
    bool m_weaponUsed = false;              ///< In the latest attack, which so earns no extra shot.
    std::optional<Outcome> m_outcome;
    std::optional<Outcome> m_outcomeAsPlayed;
    std::array<std::optional<Inspection>, 2> m_inspections;
};

} // namespace seabattle
