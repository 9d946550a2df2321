#include "engine/placement/hiding.h"

#include "engine/arena/arena.h"
#include "engine/odds/effort.h"

namespace seabattle {
namespace {

constexpr int mostCandidates = 24;

struct Candidate {
    Placement placement;
    int shots = 0; ///< In all its trials.
};

/// Packing pays only where borders give water away and single-deckers can hide in the rest.
Placement drawCandidate(const Rules& rules, Random& random) {
    // Sonars find the single-deckers, and bombs the packed ships.
    if (rules.hasWeapons())
        return placeFleet(rules, Style::Uniform, random);
    if (rules.touching != Touching::Any && contains(rules.ships, 1))
        return placeInLeastWater(rules, random);
    // On a large board there is time for too few trials to find that the edges are searched last.
    const bool edges = rules.area() > 100 && rules.shapes == Shapes::Straight;
    return placeFleet(rules, edges ? Style::Edge : Style::Uniform, random);
}

} // namespace

Placement hideFleet(const Rules& rules, Random& random, const std::stop_token& stop) {
    // A trial's work grows with the cells, the shots and the pieces.
    const std::int64_t trialWork = std::int64_t{rules.area()} * rules.area() *
                                   countOf(rules.ships) / (rules.hasWeapons() ? 6 : 1);
    const auto count =
        static_cast<int>(std::min<std::int64_t>(mostCandidates, 7'000'000 / trialWork));
    if (count < 2 || rules.shapes != Shapes::Straight || rules.relocation)
        return drawCandidate(rules, random);

    std::vector<Candidate> candidates;
    for (int i = 0; i < count && (i < 2 || !candidates.back().placement.approximate); ++i) {
        checkStop(stop);
        candidates.push_back({drawCandidate(rules, random)});
    }
    // With weapons, only the first half of a game is tried. Sonars are slow, and come later.
    Rules opening = rules;
    opening.sonars = 0;
    Gunner captain(opening, Level::Captain);
    Tuning hasty = Tuning::of(rules);
    hasty.endgameLayouts = 0;
    captain.setTuning(hasty);
    // The better half goes on to another trial, so luck in one does not decide.
    while (candidates.size() > 1) {
        for (Candidate& candidate : candidates) {
            checkStop(stop);
            const Fleet fleet = toFleet(candidate.placement.layout);
            candidate.shots += rules.hasWeapons()
                                   ? detail::turnsToHitHalf(opening, fleet, captain, random)
                                   : fireUntilSunk(rules, fleet, captain, random);
        }
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::shots);
        candidates.resize(candidates.size() / 2);
    }
    return {candidates.front().placement.layout};
}

} // namespace seabattle
