#include "engine/odds/profile_count.h"

#include "engine/odds/effort.h"
#include "engine/odds/huge_pages.h"
#include "engine/odds/profile_plan.h"
#include "engine/odds/wide_vectors.h"

#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace seabattle {
namespace {

using Number = std::uint64_t;

/// Loops run over whole groups of this many counts, so that they end with a full vector.
constexpr int countsInAGroup = 4;

int groupStart(int fleet) {
    return fleet & -countsInAGroup;
}

int groupEnd(int fleet) {
    return groupStart(fleet + countsInAGroup - 1);
}

void addAll(Number* __restrict to, const Number* __restrict from, int size) {
    for (int i = 0; i < groupStart(size); ++i)
        to[i] += from[i];
}

void addMasked(Number* __restrict to, const Number* __restrict from, const Number* mask, int size) {
    for (int i = 0; i < groupStart(size); ++i)
        to[i] += from[i] & mask[i];
}

/// For the ships that a step adds: all ones at each part of the fleet that holds them.
std::vector<Number> masksOf(const ProfilePlan& plan) {
    const int width = groupEnd(plan.fleets);
    std::vector<int> holding{0};
    int digit = 1;
    for (const int radix : plan.radices) {
        const int lower = countOf(holding);
        for (int held = 1; held < radix; ++held) {
            for (int added = 0; added <= held; ++added) {
                for (int i = 0; i < lower; ++i)
                    holding.push_back(holding[i] + (added * width + held) * digit);
            }
        }
        digit *= radix;
    }
    std::vector<Number> masks(static_cast<std::size_t>(plan.fleets) * width);
    for (const int index : holding)
        masks[index] = ~Number{0};
    return masks;
}

int fleetsOf(const ProfilePlan::Block& block) {
    return std::max(0, block.endFleet - block.firstFleet);
}

/// How a boundary's table is laid out, and how its states are reached.
///
/// The table has a line only for each set of cells that some step allows, and the line has a count
/// only for the parts of the fleet in its block's range. Going down, that is the ways to place the
/// part above, within those cells. Going up, it is the ways to place the rest, from those steps on.
struct CountLayer {
    /// A step, as the counts that it joins: a state's parts from `first` to before `end`.
    struct Arrival {
        int source; ///< Where the first is, in the table of the boundary above.
        int mask;
        std::int16_t first;
        std::int16_t end;
    };

    CountLayer(const ProfilePlan::Boundary& boundary, bool last) : lines(boundary.states) {
        for (const ProfilePlan::Block& block : boundary.blocks) {
            int* own = &lines[block.firstState];
            for (int step = block.firstStep; step < block.endStep; ++step)
                own[boundary.steps[step].allowed] = 1;
            own[block.states() - 1] |= last ? 1 : 0;
            for (int state = 0; state < block.states(); ++state) {
                if (own[state] != 0)
                    own[state] = std::exchange(size, size + fleetsOf(block) + countsInAGroup);
            }
        }
    }

    /// Sorts the steps by target. Many share a line, so lines stay in the cache as targets cannot.
    void arriveFrom(const ProfilePlan::Boundary& boundary, const CountLayer& above, int fleets) {
        firstArrival.resize(lines.size() + 1);
        for (const ProfilePlan::Step& step : boundary.steps)
            ++firstArrival[step.target];
        std::partial_sum(firstArrival.begin(), firstArrival.end(), firstArrival.begin());
        arrivals.resize(boundary.steps.size());
        for (const ProfilePlan::Block& block : boundary.blocks) {
            for (int index = block.firstStep; index < block.endStep; ++index) {
                const auto [allowed, target, ships] = boundary.steps[index];
                Arrival& arrival = arrivals[--firstArrival[target]];
                const int first = block.firstFleet + ships;
                const int end = std::min(block.endFleet + ships, fleets);
                if (first < end)
                    arrival = {above.lines[block.firstState + allowed] - first % countsInAGroup,
                               ships * groupEnd(fleets) + groupStart(first),
                               static_cast<std::int16_t>(groupStart(first)),
                               static_cast<std::int16_t>(groupEnd(end))};
            }
        }
    }

    /// By state: where its line starts, or 0. Lines are a group apart, for loops to overrun into.
    std::vector<int> lines;
    int size = countsInAGroup;
    std::vector<Arrival, HugePages<Arrival>> arrivals;
    std::vector<int> firstArrival; ///< By state.
};

/// The counts of every state of one block, for the time that it is worked on.
class BlockCounts {
public:
    void clear(const ProfilePlan::Block& block) {
        m_block = block;
        m_states = block.states();
        m_width = groupEnd(block.endFleet) - groupStart(block.firstFleet);
        m_counts.assign(static_cast<std::size_t>(m_states) * m_width, 0);
    }

    void takeFromAbove(const CountLayer& layer, const Number* table, const Number* masks) {
        forEachArrival(layer, [&](Number* counts, const CountLayer::Arrival& step) {
            addMasked(counts, table + step.source, masks + step.mask, step.end - step.first);
        });
    }

    void giveToAbove(const CountLayer& layer, Number* table, const Number* masks) {
        forEachArrival(layer, [&](const Number* counts, const CountLayer::Arrival& step) {
            addMasked(table + step.source, counts, masks + step.mask, step.end - step.first);
        });
    }

    void load(const CountLayer& layer, const Number* table) {
        for (int state = 0; state < m_states; ++state) {
            if (const int line = layer.lines[m_block.firstState + state])
                std::copy_n(table + line, fleetsOf(m_block), at(state, m_block.firstFleet));
        }
    }

    void store(const CountLayer& layer, Number* table) {
        for (int state = 0; state < m_states; ++state) {
            if (const int line = layer.lines[m_block.firstState + state])
                std::copy_n(at(state, m_block.firstFleet), fleetsOf(m_block), table + line);
        }
    }

    /// Makes each state the sum of its subsets, or of its supersets.
    void sumOverSets(bool subsets) {
        for (int run = m_width; run < countOf(m_counts); run *= 2) {
            for (int low = 0; low < countOf(m_counts); low += 2 * run)
                addAll(&m_counts[subsets ? low + run : low], &m_counts[subsets ? low : low + run],
                       run);
        }
    }

    /// The layouts through a state: each part of the fleet above it, with the rest below.
    Number layoutsWith(const BlockCounts& below, int state) const {
        Number sum = 0;
        for (int i = state * m_width; i < (state + 1) * m_width; ++i)
            sum += m_counts[i] * below.m_counts[i];
        return sum;
    }

private:
    Number* at(int state, int fleet) {
        return &m_counts[state * m_width + fleet - groupStart(m_block.firstFleet)];
    }

    template <typename Visit>
    void forEachArrival(const CountLayer& layer, const Visit& visit) {
        for (int state = 0; state < m_states; ++state) {
            const int* first = &layer.firstArrival[m_block.firstState + state];
            for (const CountLayer::Arrival& step :
                 std::span(layer.arrivals).subspan(first[0], first[1] - first[0])) {
                if (step.first < step.end)
                    visit(at(state, step.first), step);
            }
        }
    }

    ProfilePlan::Block m_block{};
    int m_states = 0;
    int m_width = 0;
    std::vector<Number, HugePages<Number>> m_counts;
};

class ProfileCounter {
public:
    ProfileCounter(const Rules& rules, ProfilePlan plan, const std::stop_token& stop)
        : m_rows(rules.height),
          m_columns(rules.width),
          m_plan(std::move(plan)),
          m_stop(stop),
          m_masks(masksOf(m_plan)),
          m_count(rules) {
        for (int boundary = 0; boundary <= m_rows; ++boundary) {
            checkStop(m_stop);
            CountLayer& layer =
                m_layers.emplace_back(m_plan.boundaries[boundary], boundary == m_rows);
            m_largest = std::max(m_largest, layer.size);
            if (boundary > 0) {
                ProfilePlan::Boundary& above = m_plan.boundaries[boundary - 1];
                layer.arriveFrom(above, m_layers[boundary - 1], m_plan.fleets);
                above.steps = std::vector<ProfilePlan::Step>(); // Frees their memory.
            }
        }
    }

    /// One thread counts down from the top and the other up from the bottom. Each keeps its tables
    /// as far as the middle, then goes on and joins its counts with the other's into odds.
    Count run() {
        // A little above the centre, as joining costs the upward sweep more.
        const int middle = m_rows * 2 / 5;
        std::vector<int> sizes(passingTables, m_largest);
        for (int boundary = 0; boundary <= m_rows; ++boundary)
            sizes.push_back(boundary == middle ? 0 : m_layers[boundary].size);
        const UnsetTables<Number> tables(sizes);
        usePassingTables(tables);
        for (int boundary = 0; boundary <= m_rows; ++boundary) {
            if (boundary != middle)
                (boundary < middle ? m_down : m_up)[boundary] = tables[passingTables + boundary];
        }
        start();
        for (const bool join : {false, true}) {
            inTwoHalves([&](int half) {
                const bool upper = (half == 0) != join;
                const int first = upper ? 1 : middle + 1;
                const int last = upper ? middle : m_rows;
                for (int i = 0; i <= last - first; ++i)
                    pass(half == 0 ? first + i : last - i,
                         {.down = half == 0, .up = half == 1, .join = join});
            });
        }
        return resultAt(m_rows);
    }

    /// Counts one row alone, where the two sweeps meet: half the work, and little memory.
    Count runFor(int row) {
        const UnsetTables<Number> tables(std::vector(passingTables, m_largest));
        usePassingTables(tables);
        start();
        for (int boundary = 1; boundary <= row; ++boundary)
            pass(boundary, {.down = true});
        for (int boundary = m_rows; boundary > row + 1; --boundary)
            pass(boundary, {.up = true});
        pass(row + 1, {.join = true});
        return resultAt(row + 1);
    }

private:
    /// Each sweep takes turns between two, where its tables need not be kept.
    static constexpr int passingTables = 4;

    struct Tasks {
        bool down = false; ///< Fill this boundary's downward table.
        bool up = false;   ///< Fill the upward table of the boundary above.
        bool join = false; ///< Count the layouts on each cell of the row above.
    };

    /// Each sweep keeps one throughout, since fresh memory is slow.
    struct Workspace {
        BlockCounts above;
        BlockCounts below;
    };

    void usePassingTables(const UnsetTables<Number>& tables) {
        for (int boundary = 0; boundary <= m_rows; ++boundary) {
            m_down[boundary] = tables[boundary % 2];
            m_up[boundary] = tables[2 + boundary % 2];
        }
    }

    /// No ships are above the top of the board, and all are above the bottom.
    void start() {
        for (const int boundary : {0, m_rows}) {
            Number* table = boundary == 0 ? m_down[0] : m_up[m_rows];
            const int fleet = boundary == 0 ? 0 : m_plan.fleets - 1;
            std::fill_n(table, m_layers[boundary].size, 0);
            for (const ProfilePlan::Block& block : m_plan.boundaries[boundary].blocks) {
                const int line = m_layers[boundary].lines[block.firstState + block.states() - 1];
                if (line != 0 && fleet >= block.firstFleet && fleet < block.endFleet)
                    table[line + fleet - block.firstFleet] = 1;
            }
        }
    }

    void pass(int boundary, Tasks tasks) {
        checkStop(m_stop);
        if (tasks.down)
            std::fill_n(m_down[boundary], m_layers[boundary].size, 0);
        if (tasks.up)
            std::fill_n(m_up[boundary - 1], m_layers[boundary - 1].size, 0);
        Workspace& space = m_spaces[tasks.up ? 1 : 0];
        for (const ProfilePlan::Block& block : m_plan.boundaries[boundary].blocks) {
            if (fleetsOf(block) > 0)
                withWideVectors(
                    [&] { passBlock(boundary, block, tasks, space.above, space.below); });
        }
    }

    void passBlock(int boundary, const ProfilePlan::Block& block, Tasks tasks, BlockCounts& above,
                   BlockCounts& below) {
        const CountLayer& layer = m_layers[boundary];
        if (tasks.down || tasks.join) {
            above.clear(block);
            above.takeFromAbove(layer, m_down[boundary - 1], m_masks.data());
        }
        if (tasks.up || tasks.join) {
            below.clear(block);
            below.load(layer, m_up[boundary]);
            below.sumOverSets(false);
        }
        if (tasks.join)
            join(boundary, block, above, below);
        if (tasks.down) {
            above.sumOverSets(true);
            above.store(layer, m_down[boundary]);
        }
        if (tasks.up)
            below.giveToAbove(layer, m_up[boundary - 1], m_masks.data());
    }

    void join(int boundary, const ProfilePlan::Block& block, const BlockCounts& above,
              const BlockCounts& below) {
        for (int state = block.states() - 1; state >= 0; --state) {
            const Number layouts = above.layoutsWith(below, state);
            m_totals[boundary] += layouts;
            for (std::uint32_t row = block.rowOf(state); row != 0; row &= row - 1)
                m_count.cells[{boundary - 1, std::countr_zero(row)}] += layouts;
        }
    }

    Count resultAt(int boundary) {
        m_count.total = m_totals[boundary];
        // A folded plan gets only the sum of a cell and its mirror image right.
        for (int row = 0; m_plan.folded && row < m_rows; ++row) {
            for (int column = 0; column < m_columns / 2; ++column) {
                Number& left = m_count.cells[{row, column}];
                Number& right = m_count.cells[{row, m_columns - 1 - column}];
                left = right = std::midpoint(left, right);
            }
        }
        return m_count;
    }

    int m_rows;
    int m_columns;
    ProfilePlan m_plan;
    const std::stop_token& m_stop;
    std::vector<Number> m_masks;
    std::vector<CountLayer> m_layers;
    int m_largest = 0;
    std::array<Workspace, 2> m_spaces;
    std::array<Number*, limits::maxSide + 1> m_down{};
    std::array<Number*, limits::maxSide + 1> m_up{};
    std::array<Number, limits::maxSide + 1> m_totals{};
    Count m_count;
};

std::optional<ProfilePlan> planFor(const Evidence& evidence) {
    const Rules& rules = evidence.rules;
    const Tally& tally = evidence.tally;
    if (rules.shapes != Shapes::Straight || rules.touching == Touching::Any ||
        rules.report != Report::Outline ||
        tally.minesUnspent + tally.minesweepersUnspent + tally.submarinesAfloat > 0 ||
        !tally.disclosedShips.empty())
        return {};
    if (auto plan = ProfilePlan::makeFolded(evidence))
        return plan;
    return ProfilePlan::make(evidence);
}

} // namespace

std::optional<Count> countByProfile(const Evidence& evidence, const std::stop_token& stop) {
    auto plan = evidence.openRings().empty() ? planFor(evidence) : std::nullopt;
    if (!plan)
        return {};
    return ProfileCounter(evidence.rules, std::move(*plan), stop).run();
}

std::optional<Count> countRowByProfile(const Evidence& evidence, int row,
                                       const std::stop_token& stop) {
    auto plan = evidence.openRings().empty() ? planFor(evidence) : std::nullopt;
    if (!plan)
        return {};
    return ProfileCounter(evidence.rules, std::move(*plan), stop).runFor(row);
}

} // namespace seabattle
