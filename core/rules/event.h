#pragma once

#include "rules/cell.h"

#include <optional>
#include <variant>

namespace seabattle {

enum class Result { Miss, Hit, Sunk, Mine, Minesweeper, Submarine };

// Events are what both players learn. `board` is the player whose waters they concern.

struct Shot {
    int board = 0;
    Cell cell;
    Result result = Result::Miss;
    std::optional<int> ship; ///< Where the report names it.
    Cells outline;           ///< A sunk ship's cells, where the report gives them.
    bool dying = false;      ///< Fired by a sinking submarine.

    bool struckShip() const { return result == Result::Hit || result == Result::Sunk; }
    /// Whether it damaged something that must be sunk to win.
    bool scored() const { return struckShip() || result == Result::Submarine; }
    friend bool operator==(const Shot&, const Shot&) = default;
};

/// Shots answered as a whole.
struct Salvo {
    int board = 0;
    Cells cells;
    std::vector<int> hits; ///< A ship's number for each hit on it.
    std::vector<int> sunk;

    friend bool operator==(const Salvo&, const Salvo&) = default;
};

struct Disclosure {
    int board = 0;
    Cell cell;
    bool mine = false; ///< Otherwise a ship or a submarine.

    friend bool operator==(const Disclosure&, const Disclosure&) = default;
};

using Event = std::variant<Shot, Salvo, Disclosure>;
using Events = std::vector<Event>;

inline int boardOf(const Event& event) {
    return std::visit([](const auto& any) { return any.board; }, event);
}

inline Cells cellsOf(const Event& event) {
    if (const auto* salvo = std::get_if<Salvo>(&event))
        return salvo->cells;
    const auto* shot = std::get_if<Shot>(&event);
    return {shot != nullptr ? shot->cell : std::get<Disclosure>(event).cell};
}

/// Whether it sank a ship or a submarine.
inline bool sinksShip(const Event& event) {
    if (const auto* salvo = std::get_if<Salvo>(&event))
        return !salvo->sunk.empty();
    const auto* shot = std::get_if<Shot>(&event);
    return shot != nullptr && shot->scored() && shot->result != Result::Hit;
}

constexpr int opponentOf(int player) {
    return 1 - player;
}

} // namespace seabattle
