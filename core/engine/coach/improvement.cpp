#include "engine/coach/improvement.h"

#include "engine/odds/effort.h"
#include "engine/placement/placement.h"

#include <atomic>

namespace seabattle {

namespace {

constexpr int mostEntrants = 40;
constexpr int fewestEntrants = 6;

struct Entrant {
    Layout layout;
    int shots = 0; ///< In all its games.
    int games = 0;
};

/// The same layout with its smallest pieces elsewhere, for they are the last to be found.
Layout varied(const Rules& rules, const Layout& layout, Random& random,
              const std::stop_token& stop) {
    Layout lifted = layout;
    const int least = std::ranges::min(rules.ships);
    for (Piece& piece : lifted) {
        if (piece.decks <= least && (least > 1 || random.oneIn(2)))
            piece.cells.clear();
    }
    if (least > 1 || lifted == layout)
        lifted[random.below(countOf(lifted))].cells.clear();
    const auto placed = placeRest(rules, lifted, Style::Uniform, random, stop);
    return placed ? placed->layout : layout;
}

/// Packing pays only where borders give water away and single-deckers can hide in the rest.
Layout freshLayout(const Rules& rules, int number, Random& random) {
    if (rules.touching != Touching::Any && contains(rules.ships, 1) && number % 8 != 0)
        return placeInLeastWater(rules, random).layout;
    return placeFleet(rules, number % 4 == 1 ? Style::Edge : Style::Uniform, random).layout;
}

/// The better half goes on to more games, so that luck in one does not decide.
std::vector<Entrant> halve(std::vector<Entrant> entrants, int kept, const Searchers& searchers,
                           Random& random, const std::stop_token& stop) {
    while (countOf(entrants) > kept) {
        const std::uint64_t seed = random.next();
        const int games = countOf(entrants) <= 4 ? 2 : 1;
        std::atomic<int> next = 0;
        inTwoHalves([&](int /*half*/) {
            for (int index = next++; index < countOf(entrants); index = next++) {
                Entrant& entrant = entrants[index];
                Random own(seed, index);
                for (int game = 0; game < games; ++game)
                    entrant.shots +=
                        searchers.shotsToSink(entrant.layout, entrant.games++, own, stop);
            }
        });
        std::ranges::stable_sort(entrants, std::greater{}, [](const Entrant& entrant) {
            return 1.0 * entrant.shots / entrant.games;
        });
        entrants.resize((entrants.size() + 1) / 2);
    }
    return entrants;
}

} // namespace

Layout improved(const Searchers& searchers, const Layout& start, Random& random,
                const std::stop_token& stop) {
    const Rules& rules = searchers.rules();
    // There are about four games to an entrant, which two cores play in a second.
    const int count = std::clamp(searchers.gamesInSecond() / 2, fewestEntrants, mostEntrants);
    std::vector<Entrant> entrants;
    for (int number = 0; number < count; ++number) {
        checkStop(stop);
        entrants.push_back({number % 8 == 5 ? varied(rules, start, random, stop)
                                            : freshLayout(rules, number, random)});
    }
    if (count > fewestEntrants) {
        entrants = halve(entrants, 2, searchers, random, stop);
        const int parents = countOf(entrants);
        for (int number = 0; number < count * 3 / 5; ++number)
            entrants.push_back({varied(rules, entrants[number % parents].layout, random, stop)});
    }
    std::erase_if(entrants, [&](const Entrant& entrant) { return entrant.layout == start; });
    if (entrants.empty())
        return start;
    return halve(entrants, 1, searchers, random, stop).front().layout;
}

Layout improved(const Rules& rules, Layout layout, Random& random, const std::stop_token& stop) {
    layout = improved(Searchers(rules, {Level::Captain}), layout, random, stop);
    return layout;
}

} // namespace seabattle
