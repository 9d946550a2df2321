#include "engine/arena/arena.h"

#include "engine/arena/likeliest.h"
#include "engine/players/computer.h"

#include "engine/odds/dutchman.h"
#include <atomic>
#include <chrono>
#include <cmath>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace seabattle {

namespace {

template <typename Work>
auto timing(const std::function<void(double)>& timed, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    if (timed)
        timed(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    return result;
}

template <typename Shooter>
int shotsToSink(const Rules& rules, const Fleet& fleet, Shooter& gunner, Random& random,
                const std::function<void(double)>& timed) {
    Waters waters(0, fleet);
    const int firepower = Tally(rules).firepower(rules);
    while (!gunner.tally().defeated()) {
        const Cells shots = timing(timed, [&] {
            return gunner.aim(std::min(firepower, rules.area() - waters.fired().size()), random);
        });
        if (rules.report == Report::Summary) {
            gunner.observe(waters.answerSalvo(shots));
            continue;
        }
        for (auto cell = shots.begin(); cell != shots.end() && !gunner.tally().defeated(); ++cell)
            gunner.observe(waters.answer(rules, *cell));
    }
    return waters.fired().size();
}

/// Carries out one shot or weapon.
void strike(const Rules& rules, const Move& move, Waters& waters, Gunner& gunner) {
    const auto weapon = weaponOf(move.kind);
    if (!weapon || weapon == Weapon::Sonar) {
        const Cell cell = move.cells.front();
        gunner.observe(weapon ? Event(waters.answerSonar(cell)) : waters.answer(rules, cell));
        return;
    }
    const Launch launch{0, *weapon, move.cells};
    gunner.observe(launch);
    for (const Cell cell : pathOf(rules, launch, waters.fired())) {
        const Shot shot = waters.answer(rules, cell);
        gunner.observe(shot);
        if (gunner.tally().defeated() || stopsAfter(*weapon, shot.result))
            return;
    }
}

} // namespace

int fireUntilSunk(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random,
                  const std::function<void(double)>& timed) {
    return shotsToSink(rules, fleet, gunner, random, timed);
}

int attackUntilSunk(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random,
                    const std::function<void(double)>& timed) {
    Waters waters(0, fleet);
    Random flights(random.next());
    int moves = 0;
    for (; !gunner.tally().defeated(); ++moves) {
        const int decks = gunner.tally().decksAfloat;
        strike(rules, timing(timed, [&] { return gunner.attack(1, random); }), waters, gunner);
        if (const int left = gunner.tally().decksAfloat;
            rules.relocation && left > 0 && left < decks)
            waters.relocate(randomRelocation(rules, waters.fired(), left, flights));
    }
    return moves;
}

int detail::turnsToHitHalf(const Rules& rules, const Fleet& fleet, Gunner gunner, Random& random) {
    Waters waters(0, fleet);
    int turns = 0;
    while (2 * gunner.tally().decksAfloat > rules.decks()) {
        const int decks = gunner.tally().decksAfloat;
        const Move move = gunner.attack(1, random);
        strike(rules, move, waters, gunner);
        turns +=
            rules.extraShot && !weaponOf(move.kind) && gunner.tally().decksAfloat < decks ? 0 : 1;
    }
    return turns;
}

int fireAtLikeliestUntilSunk(const Rules& rules, const Fleet& fleet, Random& random,
                             const std::function<void(double)>& timed) {
    LikeliestGunner gunner(rules);
    return shotsToSink(rules, fleet, gunner, random, timed);
}

Game playedGame(const Rules& rules, const std::array<Level, 2>& levels, int first,
                std::uint64_t seed) {
    Game game(rules, first);
    Random random(seed);
    const std::array seeds{random.next(), random.next()};
    const std::array computers{Computer(levels[0]), Computer(levels[1])};
    while (const auto decision = game.pending()) {
        const int player = decision->player;
        const bool refused =
            decision->must == Must::Place
                ? game.place(toFleet(placeFleet(rules, levels[player], random).layout)).has_value()
                : game.apply(computers[player].decide(game.view(player), seeds[player]))
                      .has_value();
        if (refused)
            throw std::logic_error("the referee refused a computer player's decision");
    }
    return game;
}

int playMatchGame(const Rules& rules, const std::array<Level, 2>& levels, int first,
                  std::uint64_t seed) {
    return playedGame(rules, levels, first, seed).outcome()->winner;
}

void playGames(int games, const std::function<void(int)>& play,
               const std::function<void(int)>& progress) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    int done = 0;
    std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (int game = next++; game < games; game = next++) {
                play(game);
                const std::scoped_lock lock(reporting);
                if (progress)
                    progress(++done);
            }
        });
    }
}

Mean::Mean(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    for (const double one : values)
        value += one;
    value /= count;
    double squares = 0;
    for (const double one : values)
        squares += (one - value) * (one - value);
    standardError = count > 1 ? std::sqrt(squares / (count - 1) / count) : 0;
}

} // namespace seabattle
