#pragma once

#include "board/board_picture.h"

#include <chrono>

namespace seabattle {

/// How long a shell is in the air.
constexpr std::chrono::milliseconds flightTime{280};

/// What is seen of one shot. It is made from public events alone.
struct Effect {
    enum class Kind {
        Miss,
        Hit,
        Sinking,
        Mine,
        Dive,   ///< A submarine goes down.
        Untold, ///< One shell of a salvo that is answered as a whole.
        Loss,   ///< A ship that such a salvo sank. It is shown on a card, since its place is not
                ///< told.
        Ping,   ///< A sonar's, which spreads from `cell` for `steps`.
        Plane,  ///< It drops a bomb on `cell`.
        Wake,   ///< A torpedo runs from `cell` for `steps`, on its way `to` the far end.
    };

    Kind kind = Kind::Miss;
    int board = 0;
    Cell cell;
    bool dying = false;          ///< A torpedo from the same cell of the other board.
    int start = 0;               ///< In milliseconds, like the rest. It lands `flight` later.
    std::optional<Figure> wreck; ///< A ship that goes down, where its place is known.
    CellSet border;              ///< What is then hatched in around it.

    std::optional<Figure> lost; ///< Of a loss.
    int slot = 0;               ///< Of a loss among those of its salvo.

    int flight = static_cast<int>(flightTime.count());
    bool carried = false; ///< A weapon brings it, so no shell is seen.
    Cell to;
    int steps = 0;

    bool isWeapon() const { return kind >= Kind::Ping; }
    int landing() const { return start + flight; }
    int end() const;
    /// Takes out of a picture of its board what has not yet been seen to happen.
    void withhold(BoardPicture& picture, int now) const;
};

/// From the start of the weapon that these events begin with, until it strikes.
std::chrono::milliseconds timeToStrike(const Events& events);

/// The effects of some events, starting at 0. `before` and `after` are what was deduced of each
/// board. Shots that were `calledBefore` have flown already, and only land.
std::vector<Effect> effectsOf(const Events& events, bool calledBefore,
                              const std::vector<DeducedBoard>& before,
                              const std::vector<DeducedBoard>& after);

} // namespace seabattle
