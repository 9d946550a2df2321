#include "engine/odds/sampling.h"

#include "engine/odds/effort.h"
#include "engine/odds/layout_chain.h"

#include "engine/odds/odds.h"
#include <cmath>

namespace seabattle {
namespace {

/// Each chain starts from a layout of its own, so one that is stuck disagrees with the others.
constexpr int chainsInThread = 8;
constexpr int firstSweepsForBoard = 128;
constexpr int firstSweepsForWatched = 48;
constexpr int sweepsBetweenStops = 256;
constexpr double leastGrowth = 1.15;

class Chains {
public:
    Chains(LayoutTree tree, int seed, std::int64_t work, std::stop_token stop)
        : m_tree(std::move(tree)), m_stop(std::move(stop)) {
        Random random(seed);
        for (const auto& start : m_tree.draw(chainsInThread, work, random))
            all.emplace_back(m_tree.pieces(), start, Random(random.next()));
    }

    void run(int sweeps) {
        for (LayoutChain& chain : all) {
            for (int left = sweeps; left > 0; left -= sweepsBetweenStops) {
                checkStop(m_stop);
                chain.run(std::min(left, sweepsBetweenStops));
            }
        }
    }

    double work() const { return static_cast<double>(m_tree.pieces().work); }

    std::vector<LayoutChain> all;

private:
    LayoutTree m_tree;
    std::stop_token m_stop;
};

Sample pooled(const Rules& rules, const std::vector<const LayoutChain*>& chains,
              const Cells& watched) {
    Sample sample{Estimate(rules)};
    const double count = sample.estimate.total = countOf(chains);
    const auto sweeps = static_cast<double>(chains.front()->visits().total);
    double mostVariance = 0;
    for (const Cell cell : CellSet::wholeBoard(rules).cells()) {
        double& sum = sample.estimate.cells[cell];
        double squares = 0;
        for (const LayoutChain* chain : chains) {
            const double share = static_cast<double>(chain->visits().cells[cell]) / sweeps;
            sum += share;
            squares += share * share;
        }
        // On one cell the chains may agree by luck, but they are no surer than independent draws.
        const double mean = sum / count;
        if (watched.empty() || contains(watched, cell))
            mostVariance = std::max(
                {mostVariance, (squares - sum * mean) / (count - 1), mean * (1 - mean) / sweeps});
    }
    if (count > chainsInThread)
        sample.error = 3 * std::sqrt(mostVariance / count);
    return sample;
}

} // namespace

Sample sampleByChains(const LayoutTree& tree, double goal, std::int64_t work,
                      const std::stop_token& stop, const Cells& watched) {
    const int firstSweeps = watched.empty() ? firstSweepsForBoard : firstSweepsForWatched;
    const Rules& rules = tree.pieces().evidence.rules;
    std::array<std::optional<Chains>, 2> halves;
    inTwoHalves([&](int half) { halves[half].emplace(tree, half, work, stop).run(firstSweeps); });
    std::vector<const LayoutChain*> chains;
    for (const auto& half : halves) {
        for (const LayoutChain& chain : half->all)
            chains.push_back(&chain);
    }
    if (chains.empty())
        return {Estimate(rules)};
    for (int sweeps = firstSweeps;;) {
        Sample sample = pooled(rules, chains, watched);
        const double spent = 1 + (halves[0]->work() + halves[1]->work()) / 2;
        const double affordable = static_cast<double>(work) / spent;
        // The error falls with the square root of the length. Falling short costs less than going
        // far.
        const auto growthFor = [&](double error) {
            return 0.85 * (sample.error / error) * (sample.error / error);
        };
        const bool hopeless = growthFor(Odds::mostError) > 2 * affordable;
        if (sample.error <= goal || sample.error == 1 || hopeless || affordable < leastGrowth)
            return sample;
        const double needed = growthFor(goal);
        const int more =
            static_cast<int>(sweeps * (std::clamp(needed, leastGrowth, affordable) - 1));
        inTwoHalves([&](int half) { halves[half]->run(more); });
        sweeps += more;
    }
}

} // namespace seabattle
