#pragma once

#include "engine/players/gunner.h"

#include "rules/game.h"
#include <functional>

namespace seabattle {

/// The shots that a gunner takes to sink a fleet that does not fire back or move, at the full
/// firepower of the rules and with no weapon. `timed` is given the seconds that each move took.
int fireUntilSunk(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random,
                  const std::function<void(double)>& timed = {});
/// The moves that it takes with the rules' weapons, each of which counts as one. A Flying Dutchman
/// flees at random. For rules with one shot a turn.
int attackUntilSunk(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random,
                    const std::function<void(double)>& timed = {});

namespace detail {
/// The turns that pass before half the decks are hit, with the gunner's weapons.
int turnsToHitHalf(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random);
} // namespace detail

/// As fireUntilSunk(), for a gunner that fires at the likeliest cells.
int fireAtLikeliestUntilSunk(const Rules& rules, const Fleet& fleet, Random& random,
                             const std::function<void(double)>& timed = {});

/// A whole game between two levels, each with its own fleet.
Game playedGame(const Rules& rules, const std::array<Level, 2>& levels, int first,
                std::uint64_t seed);
/// The winner of that game. For rules that allow a draw, ask the played game for its outcome.
int playMatchGame(const Rules& rules, const std::array<Level, 2>& levels, int first,
                  std::uint64_t seed);

/// Runs play(0) to play(games - 1) on every core. `progress` is told how many are done, by one
/// thread at a time.
void playGames(int games, const std::function<void(int)>& play,
               const std::function<void(int)>& progress = {});

struct Mean {
    explicit Mean(const std::vector<double>& values);

    double value = 0;
    double standardError = 0;
};

} // namespace seabattle
