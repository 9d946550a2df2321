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

/// Calls the case that takes the variant's value. Every kind must have one, so the compiler lists
/// the places that a new kind needs.
template <typename Variant, typename... Cases>
auto match(Variant& value, Cases... cases) {
    struct All : Cases... {
        using Cases::operator()...;
    };
    return std::visit(All{cases...}, value);
}

inline int boardOf(const Event& event) {
    return std::visit([](const auto& any) { return any.board; }, event);
}

inline Cells cellsOf(const Event& event) {
    return match(
        event, [](const Shot& shot) { return Cells{shot.cell}; },
        [](const Salvo& salvo) { return salvo.cells; },
        [](const Disclosure& disclosure) { return Cells{disclosure.cell}; });
}

/// Whether its cells were fired at, so that the board's owner had to answer.
inline bool isFire(const Event& event) {
    return match(
        event, [](const Shot&) { return true; }, [](const Salvo&) { return true; },
        [](const Disclosure&) { return false; });
}

/// Null unless the event is the result of one shot.
inline const Shot* shotOf(const Event& event) {
    return match(
        event, [](const Shot& shot) { return &shot; },
        [](const Salvo&) -> const Shot* { return nullptr; },
        [](const Disclosure&) -> const Shot* { return nullptr; });
}

/// Whether a sinking submarine fired it, and so nobody chose it.
inline bool isDyingShot(const Event& event) {
    const Shot* shot = shotOf(event);
    return shot != nullptr && shot->dying;
}

/// On ships and submarines.
inline int hitsIn(const Event& event) {
    return match(
        event, [](const Shot& shot) { return shot.scored() ? 1 : 0; },
        [](const Salvo& salvo) { return countOf(salvo.hits); },
        [](const Disclosure&) { return 0; });
}

/// Of ships and submarines.
inline int sinkingsIn(const Event& event) {
    return match(
        event, [](const Shot& shot) { return shot.scored() && shot.result != Result::Hit ? 1 : 0; },
        [](const Salvo& salvo) { return countOf(salvo.sunk); },
        [](const Disclosure&) { return 0; });
}

inline bool sinksShip(const Event& event) {
    return sinkingsIn(event) > 0;
}

constexpr int opponentOf(int player) {
    return 1 - player;
}

} // namespace seabattle
