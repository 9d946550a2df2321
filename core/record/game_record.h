#pragma once

#include "record/json.h"
#include "rules/game.h"
#include "rules/level.h"

#include <map>

namespace seabattle {

constexpr int longestName = 24;

struct Seat {
    QString name;               ///< A person's; may be empty.
    std::optional<Level> level; ///< Set for the computer.

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// A placement in progress.
struct Draft {
    Layout layout;
    Cells sketch; ///< The decks drawn so far of a ship that is not finished.

    friend bool operator==(const Draft&, const Draft&) = default;
};

enum class Guess { Ship, Water };
/// The shooter's pencil marks on one board.
using Guesses = std::map<Cell, Guess>;

/// A game as it is stored: its moves, and what resuming needs beside them.
struct GameRecord {
    Rules rules;
    int first = 0;
    std::vector<Fleet> fleets; ///< Fewer than two while they are being placed.
    std::vector<Move> moves;

    std::array<Seat, 2> seats;
    std::uint64_t placingSeed = 0;
    std::uint64_t aimingSeed = 0;
    std::array<int, 2> score{}; ///< Games won before this one, in a run of rematches.
    std::optional<Draft> draft;
    std::array<Guesses, 2> guesses; ///< By board.

    bool hotSeat() const { return !seats[0].level && !seats[1].level; }
    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

/// Reads what a referee request and a saved game share: rules, first, fleets and moves.
GameRecord readPlay(const Field& field);

/// Plays a record through the referee. Throws a Refusal for the first fleet or move refused.
Game replay(const GameRecord& record);

} // namespace seabattle
