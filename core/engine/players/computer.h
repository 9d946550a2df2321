#pragma once

#include "engine/placement/placement.h"
#include "rules/level.h"
#include "rules/view.h"

#include <memory>
#include <stop_token>

namespace seabattle {

class Gunner;

/// Throws Cancelled if asked to stop.
Placement placeFleet(const Rules& rules, Level level, Random& random,
                     const std::stop_token& stop = {});

/// `count` different cells not yet fired at, given the events on the enemy's board.
/// `past` is the fleets that this enemy used in earlier games, oldest first.
Cells aim(const Rules& rules, Level level, const Events& seen, int count, Random& random,
          const std::vector<Fleet>& past = {});

/// The move for the view's pending decision, which must be its player's and not a placement.
Move decide(const PlayerView& view, Level level, std::uint64_t seed,
            const std::vector<Fleet>& past = {});

/// One level for one game: it studies the `past` once, at its first shot, and then aims and decides
/// as the functions above do. Its copies share the study, and may be used on any thread.
class Computer {
public:
    explicit Computer(Level level, std::vector<Fleet> past = {});

    Cells aim(const Rules& rules, const Events& seen, int count, Random& random) const;
    /// Those shots or a weapon, as a move of player 0.
    Move attack(const Rules& rules, const Events& seen, int count, Random& random) const;
    Move decide(const PlayerView& view, std::uint64_t seed) const;

private:
    struct Study;

    Gunner gunnerAfter(const Rules& rules, const Events& seen) const;

    Level m_level;
    std::shared_ptr<Study> m_study;
};

} // namespace seabattle
