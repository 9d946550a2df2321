#pragma once

#include "rules/cell.h"

#include <optional>
#include <variant>

namespace seabattle {

enum class Result { Miss, Hit, Sunk, Mine, Minesweeper, Submarine };

enum class Weapon { Sonar, Bomb, Torpedo };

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

/// What a sonar heard.
struct Echo {
    int board = 0;
    Cell cell;
    /// The steps, sideways or diagonal, to the nearest ship or submarine cell not yet hit.
    int distance = 0;

#ifndef SEABATTLE_CURRENT_NAMES
    /// A visitor that was written before there were weapons still compiles.
    [[noreturn]] operator Disclosure() const { throw std::bad_variant_access(); }
#endif
    friend bool operator==(const Echo&, const Echo&) = default;
};

/// A bomb or a torpedo sets off. Its shots follow, as events of their own.
struct Launch {
    int board = 0;
    Weapon weapon = Weapon::Bomb;
    Cells cells; ///< A bomb's centre; or where a torpedo starts, and the far end of that line.

#ifndef SEABATTLE_CURRENT_NAMES
    [[noreturn]] operator Disclosure() const { throw std::bad_variant_access(); }
#endif
    friend bool operator==(const Launch&, const Launch&) = default;
};

using Event = std::variant<Shot, Salvo, Disclosure, Echo, Launch>;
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
        [](const Disclosure& disclosure) { return Cells{disclosure.cell}; },
        [](const Echo& echo) { return Cells{echo.cell}; },
        [](const Launch& launch) { return launch.cells; });
}

/// Whether its cells were fired at.
inline bool isFire(const Event& event) {
    return match(
        event, [](const Shot&) { return true; }, [](const Salvo&) { return true; },
        [](const Disclosure&) { return false; }, [](const Echo&) { return false; },
        [](const Launch&) { return false; });
}

/// The weapon that it spends.
inline std::optional<Weapon> weaponOf(const Event& event) {
    using Spent = std::optional<Weapon>;
    return match(
        event, [](const Shot&) { return Spent(); }, [](const Salvo&) { return Spent(); },
        [](const Disclosure&) { return Spent(); }, [](const Echo&) { return Spent(Weapon::Sonar); },
        [](const Launch& launch) { return Spent(launch.weapon); });
}

/// Whether the board's owner had to give it in reply.
inline bool isAnswer(const Event& event) {
    return isFire(event) || weaponOf(event) == Weapon::Sonar;
}

/// Null unless the event is the result of one shot.
inline const Shot* shotOf(const Event& event) {
    return std::get_if<Shot>(&event);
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
        [](const Salvo& salvo) { return countOf(salvo.hits); }, [](const Disclosure&) { return 0; },
        [](const Echo&) { return 0; }, [](const Launch&) { return 0; });
}

/// Of ships and submarines.
inline int sinkingsIn(const Event& event) {
    return match(
        event, [](const Shot& shot) { return shot.scored() && shot.result != Result::Hit ? 1 : 0; },
        [](const Salvo& salvo) { return countOf(salvo.sunk); }, [](const Disclosure&) { return 0; },
        [](const Echo&) { return 0; }, [](const Launch&) { return 0; });
}

inline bool sinksShip(const Event& event) {
    return sinkingsIn(event) > 0;
}

constexpr int opponentOf(int player) {
    return 1 - player;
}

} // namespace seabattle
