#pragma once

#include "rules/cell.h"

namespace seabattle {

enum class MoveKind { Fire, Disclose, Relocate, Resign };

struct Move {
    int player = 0;
    MoveKind kind = MoveKind::Fire;
    Cells cells; ///< A relocation with none stays put.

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
    BadDisclosure
};

enum class Must { Place, Fire, DiscloseShip, DiscloseMine, Relocate };

/// What the referee is waiting for.
struct Decision {
    int player = 0;
    Must must = Must::Place;
    int count = 0; ///< Shots to fire, or decks to relocate.

    bool discloses() const { return must == Must::DiscloseShip || must == Must::DiscloseMine; }
    friend bool operator==(const Decision&, const Decision&) = default;
};

} // namespace seabattle
