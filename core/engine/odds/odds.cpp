#include "engine/odds/odds.h"

#include "engine/odds/bitboard_count.h"
#include "engine/odds/dutchman.h"
#include "engine/odds/effort.h"
#include "engine/odds/layout_tree.h"
#include "engine/odds/profile_count.h"
#include "engine/odds/sampling.h"

#include "engine/odds/small_board.h"
#include <bit>
#include <cmath>

namespace seabattle {
namespace {

constexpr std::int64_t proofWork = 200'000;
constexpr std::int64_t scoutingWork = 100'000;
/// The least work that counting spends on a layout, if a ship's places are not listed.
constexpr int unlistedPrice = 10;
/// Each doubles the work of the quick counts.
constexpr unsigned mostRingsCounted = 3;

struct Work {
    std::int64_t counting;
    std::int64_t sampling; ///< For each of two threads.
    double error;          ///< At which sampling stops sooner.
    int dutchman;
};

constexpr Work workFor(OddsEffort effort) {
    return std::array{
        Work{30'000'000, 60'000'000, 0.01, 1'500'000},
        Work{1'500'000'000, 300'000'000, 0.005, 1'500'000},
        Work{1'000'000, 3'000'000, Odds::mostError, 400'000}}[static_cast<int>(effort)];
}

bool mayHaveMoved(const Evidence& evidence) {
    return evidence.rules.relocation && !evidence.hits.empty();
}

template <typename Number>
Odds toOdds(const Evidence& evidence, const Census<Number>& census) {
    Odds odds{CellMap<double>(evidence.rules)};
    const CellSet certain = evidence.hits | evidence.submarines | evidence.tally.disclosedShips;
    for (const Cell cell : CellSet::wholeBoard(evidence.rules).cells()) {
        const double share =
            static_cast<double>(census.cells[cell]) / static_cast<double>(census.total);
        odds.chance[cell] = certain.contains(cell) ? 1 : std::min(share, 1.0);
    }
    if constexpr (std::is_integral_v<Number>)
        odds.layouts = census.total;
    return odds;
}

/// A sample may miss a cell, but zero is kept for the cells that are proved empty.
Odds withFloor(Odds odds, const CellSet& possible) {
    for (const Cell cell : possible.cells())
        odds.chance[cell] = std::max(odds.chance[cell], 1e-6);
    return odds;
}

/// The last resort, where no sample was found: each ship is spread evenly over its reach.
Estimate guess(const Evidence& evidence, const ShipCandidates& candidates) {
    Estimate estimate(evidence.rules);
    estimate.total = 1;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        const Cells reach = candidates.reach(ship).cells();
        for (const Cell cell : reach)
            estimate.cells[cell] += 1.0 * evidence.rules.ships[ship] / countOf(reach);
    }
    return estimate;
}

std::optional<Count> countQuickly(const Evidence& evidence, const ShipCandidates& candidates,
                                  const std::stop_token& stop) {
    auto count = countByProfile(evidence, stop);
    return count ? count : countByBitboards(evidence, candidates, stop);
}

/// By inclusion and exclusion, from the layouts that leave each set of rings empty.
std::optional<Count> countAroundRings(const Evidence& evidence, const std::vector<CellSet>& rings,
                                      const std::stop_token& stop) {
    if (rings.size() > mostRingsCounted)
        return {};
    Count sum(evidence.rules);
    for (unsigned chosen = 0; chosen < 1U << rings.size(); ++chosen) {
        CellSet emptied;
        for (unsigned ring = 0; ring < rings.size(); ++ring)
            emptied |= ((chosen >> ring) & 1U) != 0 ? rings[ring] : CellSet();
        const Evidence plain = evidence.withoutRings(emptied);
        const ShipCandidates candidates(plain);
        if (candidates.impossible())
            continue;
        const auto count = countQuickly(plain, candidates, stop);
        if (!count)
            return {};
        // Unsigned numbers wrap around, so the sum comes out right.
        const auto sign = static_cast<std::uint64_t>(std::popcount(chosen) % 2 == 0 ? 1 : -1);
        sum.total += sign * count->total;
        sum.cells.add(count->cells, sign);
    }
    return sum;
}

std::optional<Count> countExactly(const Evidence& evidence, const ShipCandidates& candidates,
                                  LayoutTree& tree, std::int64_t work,
                                  const std::stop_token& stop) {
    const std::vector<CellSet>& rings = tree.pieces().rings;
    if (auto count = evidence.soundings.empty() ? countQuickly(evidence, candidates, stop)
                                                : countAroundRings(evidence, rings, stop))
        return count;
    Random random(0);
    if (tree.sample(std::min(scoutingWork, work / 100), random).total > static_cast<double>(work))
        return {};
    return tree.count(work);
}

bool hasRoomToMove(const Evidence& evidence) {
    const CellSet waters = dutchmanWaters(evidence);
    return evidence.tally.defeated() ||
           (!waters.empty() && std::ranges::none_of(evidence.openRings(), [&](const CellSet& ring) {
               return (ring & waters).empty();
           }));
}

/// Two samples, which show by their difference how far out they are.
Odds oddsOfDutchman(const Evidence& evidence, const Events& seen, int work) {
    const Rules& rules = evidence.rules;
    std::array halves{Estimate(rules), Estimate(rules)};
    inTwoHalves([&](int half) {
        Random random(half);
        halves[half] = dutchmanOdds(rules, seen, work, random);
    });
    Odds odds = toOdds(evidence, halves[0]);
    const Odds other = toOdds(evidence, halves[1]);
    for (const Cell cell : evidence.unfired().cells()) {
        odds.error = std::max(odds.error, std::abs(odds.chance[cell] - other.chance[cell]));
        odds.chance[cell] = (odds.chance[cell] + other.chance[cell]) / 2;
    }
    return withFloor(std::move(odds),
                     evidence.tally.defeated() ? CellSet() : dutchmanWaters(evidence));
}

std::optional<Odds> oddsWithin(const Work& work, const Rules& rules, const Events& seen,
                               const Cells& watched, const std::stop_token& stop) {
    const Evidence evidence(rules, seen);
    if (evidence.contradictory || (mayHaveMoved(evidence) && !hasRoomToMove(evidence)))
        return {};
    if (mayHaveMoved(evidence))
        return oddsOfDutchman(evidence, seen, work.dutchman);
    const ShipCandidates candidates(evidence);
    LayoutTree tree(evidence, candidates, stop);
    if (candidates.impossible())
        return {};
    // Bent ships have so many places that the other ways are slow even on a small board.
    const auto drawn = rules.shapes == Shapes::Straight
                           ? std::nullopt
                           : detail::sampleSmallBoard(tree.pieces(), work.error);
    if (!drawn && tree.provedEmpty(proofWork))
        return {};
    // Chains hardly move a ship that has too many places to list, if there is little room for it.
    const bool hemmedIn = rules.area() <= detail::smallBoard &&
                          std::ranges::any_of(tree.pieces().groups, [](const auto& group) {
                              return !group.anywhere.listed;
                          });
    const bool countable = !drawn || drawn->estimate.total * (hemmedIn ? unlistedPrice : 1) <
                                         static_cast<double>(work.counting);
    if (const auto count = countable ? countExactly(evidence, candidates, tree, work.counting, stop)
                                     : std::nullopt)
        return count->total == 0 ? std::nullopt : std::optional(toOdds(evidence, *count));

    const Sample sample = hemmedIn || (drawn && drawn->error <= Odds::mostError)
                              ? drawn.value_or(Sample{Estimate(rules)})
                              : sampleByChains(tree, work.error, work.sampling, stop, watched);
    Odds odds =
        toOdds(evidence, sample.estimate.total > 0 ? sample.estimate : guess(evidence, candidates));
    odds.error = sample.error;
    return withFloor(std::move(odds), candidates.reachOfTargets());
}

} // namespace

std::optional<Odds> oddsOf(const Rules& rules, const Events& seen, OddsEffort effort,
                           const std::stop_token& stop) {
    return oddsWithin(workFor(effort), rules, seen, {}, stop);
}

std::optional<Odds> quickOddsAt(const Rules& rules, const Events& seen, const Cells& cells,
                                const std::stop_token& stop) {
    return oddsWithin(workFor(OddsEffort::Quick), rules, seen, cells, stop);
}

std::optional<double> exactChanceOf(const Rules& rules, const Events& seen, Cell cell,
                                    const std::stop_token& stop) {
    const Evidence evidence(rules, seen);
    const auto count = evidence.contradictory || mayHaveMoved(evidence)
                           ? std::nullopt
                           : countRowByProfile(evidence, cell.row, stop);
    return count && count->total > 0 ? std::optional(toOdds(evidence, *count).chance[cell])
                                     : std::nullopt;
}

bool mayBeConsistent(const Rules& rules, const Events& seen) {
    const Evidence evidence(rules, seen);
    if (evidence.contradictory)
        return false;
    if (mayHaveMoved(evidence))
        return hasRoomToMove(evidence);
    const ShipCandidates candidates(evidence);
    return !candidates.impossible() && !LayoutTree(evidence, candidates, {}).provedEmpty(proofWork);
}

} // namespace seabattle
