#pragma once

#include "rules/event.h"

namespace seabattle {

enum class MoveKind { Fire, Disclose, Relocate, Resign, Answer };

struct Move {
    int player = 0;
    MoveKind kind = MoveKind::Fire;
    Cells cells;   ///< A relocation with none stays put.
    Events answer; ///< For a fleet on paper: what the next shots called at it caused.

    friend bool operator==(const Move&, const Move&) = default;
};

/// In the order in which they are checked.
enum class MoveError {
    GameOver,
    OutOfTurn,
    OffBoard,
    WrongCount,
    AlreadyFired,
    BadShape,
    BadDisclosure,
    BadAnswer
};

enum class Must { Place, Fire, DiscloseShip, DiscloseMine, Relocate, Answer };

/// What the referee is waiting for.
struct Decision {
    int player = 0;
    Must must = Must::Place;
    int count = 0;      ///< Shots to fire, or decks to relocate.
    Cells called;       ///< The shots that wait for an answer from paper, in order.
    bool dying = false; ///< That shot is a submarine's last.

    bool discloses() const { return must == Must::DiscloseShip || must == Must::DiscloseMine; }
    friend bool operator==(const Decision&, const Decision&) = default;
};

} // namespace seabattle
