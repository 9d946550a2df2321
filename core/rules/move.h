#pragma once

#include "rules/event.h"

namespace seabattle {

enum class MoveKind { Fire, Disclose, Relocate, Resign, Answer, Sonar, Bomb, Torpedo };

struct Move {
    int player = 0;
    MoveKind kind = MoveKind::Fire;
    Cells cells;   ///< A relocation with none stays put.
    Events answer; ///< For a fleet on paper: what the next shots called at it caused.

    friend bool operator==(const Move&, const Move&) = default;
};

constexpr MoveKind moveKindOf(Weapon weapon) {
    return static_cast<MoveKind>(static_cast<int>(MoveKind::Sonar) + static_cast<int>(weapon));
}

constexpr std::optional<Weapon> weaponOf(MoveKind kind) {
    const int index = static_cast<int>(kind) - static_cast<int>(MoveKind::Sonar);
    return index < 0 ? std::nullopt : std::optional(static_cast<Weapon>(index));
}

/// Whether it is a shot, a salvo or a weapon.
constexpr bool isAttack(MoveKind kind) {
    return kind == MoveKind::Fire || weaponOf(kind);
}

/// In the order in which they are checked, but NoWeapon comes after OutOfTurn.
enum class MoveError {
    GameOver,
    OutOfTurn,
    OffBoard,
    WrongCount,
    AlreadyFired,
    BadShape,
    BadDisclosure,
    BadAnswer,
    NoWeapon
};

enum class Must { Place, Fire, DiscloseShip, DiscloseMine, Relocate, Answer };

/// What the referee is waiting for.
struct Decision {
    int player = 0;
    Must must = Must::Place;
    int count = 0;                ///< Shots to fire, or decks to relocate.
    Cells called;                 ///< The shots that wait for an answer from paper, in order.
    bool dying = false;           ///< That shot is a submarine's last.
    std::optional<Weapon> weapon; ///< That called those cells. A sonar waits for an Echo.

    bool discloses() const { return must == Must::DiscloseShip || must == Must::DiscloseMine; }
    friend bool operator==(const Decision&, const Decision&) = default;
};

} // namespace seabattle
