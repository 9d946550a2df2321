#include "engine/odds/profile_count.h"

#include "engine/odds/effort.h"
#include "engine/odds/huge_pages.h"
#include "engine/odds/profile_plan.h"

#include <bit>
#include <span>
#include <utility>

namespace seabattle {
namespace {

using Number = std::uint64_t;
/// For each state at a boundary, a count for each part of the fleet.
using Table = std::vector<Number, HugePages<Number>>;

SEABATTLE_FOR_EACH_CPU void addAll(Number* __restrict to, const Number* __restrict from, int size) {
    for (int i = 0; i < size; ++i)
        to[i] += from[i];
}

SEABATTLE_FOR_EACH_CPU void addMasked(Number* __restrict to, const Number* __restrict from,
                                      const Number* mask, int size) {
    for (int i = 0; i < size; ++i)
        to[i] += from[i] & mask[i];
}

/// Pairs each part of the fleet above a boundary with the rest of it below.
SEABATTLE_FOR_EACH_CPU Number joinFleets(const Number* above, const Number* below, int size) {
    Number sum = 0;
    for (int i = 0; i < size; ++i)
        sum += above[i] * below[size - 1 - i];
    return sum;
}

/// One thread counts down from the top and the other up from the bottom. Each stores its tables
/// as far as the middle, then goes on and joins them with the other's into odds.
class ProfileCounter {
public:
    ProfileCounter(const Rules& rules, const ProfilePlan& plan, const std::stop_token& stop)
        : m_rules(rules),
          m_plan(plan),
          m_stop(stop),
          m_size(plan.fleets),
          m_masks(static_cast<std::size_t>(m_size) * m_size),
          m_count(rules) {
        for (int added = 0; added < m_size; ++added) {
            for (int fleet = 0; fleet < m_size; ++fleet)
                *(at(m_masks, added) + fleet) = fits(fleet, added) ? ~Number{0} : 0;
        }
    }

    Count run() {
        const int rows = m_rules.height;
        const int middle = rows / 2;
        std::vector<Table> above(rows + 1);
        std::vector<Table> below(rows + 1);
        inTwoHalves([&](int half) {
            if (half == 0) {
                start(above[0], 0);
                for (int row = 0; row < middle; ++row)
                    stepDown(row, above[row], above[row + 1]);
            } else {
                start(below[rows], rows);
                for (int row = rows - 1; row >= middle; --row)
                    stepUp(row, below[row + 1], below[row]);
            }
        });
        m_count.total = join(middle, above[middle], below[middle]);
        // From here on, a table that has been joined lends its memory to the next.
        inTwoHalves([&](int half) {
            Table spare;
            for (int row = middle; half == 0 && row < rows; ++row) {
                stepDown(row, above[row], spare);
                join(row + 1, spare, below[row + 1]);
                above[row + 1] = std::exchange(spare, std::move(above[row]));
                below[row + 1] = {};
            }
            for (int row = middle - 1; half == 1 && row > 0; --row) {
                stepUp(row, below[row + 1], spare);
                join(row, above[row], spare);
                below[row] = std::exchange(spare, std::move(below[row + 1]));
                above[row] = {};
            }
        });
        return m_count;
    }

    /// Counts one row alone, where the two sweeps meet: half the work, and little memory.
    Count runFor(int wanted) {
        Table above;
        Table below;
        Table spare;
        start(above, 0);
        for (int row = 0; row <= wanted; ++row) {
            stepDown(row, above, spare);
            std::swap(above, spare);
        }
        start(below, m_rules.height);
        for (int row = m_rules.height - 1; row > wanted; --row) {
            stepUp(row, below, spare);
            std::swap(below, spare);
        }
        m_count.total = join(wanted + 1, above, below);
        return m_count;
    }

private:
    bool fits(int fleet, int added) const {
        for (const int radix : m_plan.radices) {
            if (fleet % radix + added % radix >= radix)
                return false;
            fleet /= radix;
            added /= radix;
        }
        return true;
    }

    template <typename AnyTable>
    auto at(AnyTable& table, int state) const -> decltype(table.data()) {
        return table.data() + static_cast<std::ptrdiff_t>(state) * m_size;
    }

    void clear(Table& table, int boundary) const {
        table.assign(static_cast<std::size_t>(m_plan.boundaries[boundary].states) * m_size, 0);
    }

    void start(Table& table, int boundary) const {
        clear(table, boundary);
        for (int state = 0; state < m_plan.boundaries[boundary].states; ++state)
            *at(table, state) = 1;
    }

    static std::span<const ProfilePlan::Step> stepsOf(const ProfilePlan::Boundary& boundary,
                                                      const ProfilePlan::Block& block) {
        return std::span(boundary.steps).subspan(block.firstStep, block.endStep - block.firstStep);
    }

    void addShips(Number* to, const Number* from, int ships) const {
        addMasked(to + ships, from, at(m_masks, ships), m_size - ships);
    }

    /// Makes each of a block's states the sum of its subsets, or of its supersets.
    void sumOverSets(Number* block, int states, bool subsets) const {
        for (int bit = 1; bit < states; bit <<= 1) {
            const int run = bit * m_size;
            for (Number* low = block; low < block + static_cast<std::ptrdiff_t>(states) * m_size;
                 low += run + run)
                addAll(subsets ? low + run : low, subsets ? low : low + run, run);
        }
    }

    void stepDown(int row, const Table& from, Table& to) const {
        checkStop(m_stop);
        const ProfilePlan::Boundary& boundary = m_plan.boundaries[row];
        clear(to, row + 1);
        Table sums;
        for (const ProfilePlan::Block& block : boundary.blocks) {
            sums.assign(at(from, block.firstState), at(from, block.firstState + block.states()));
            sumOverSets(sums.data(), block.states(), true);
            for (const ProfilePlan::Step& step : stepsOf(boundary, block))
                addShips(at(to, step.target), at(sums, step.allowed), step.ships);
        }
    }

    void stepUp(int row, const Table& from, Table& to) const {
        checkStop(m_stop);
        const ProfilePlan::Boundary& boundary = m_plan.boundaries[row];
        clear(to, row);
        for (const ProfilePlan::Block& block : boundary.blocks) {
            for (const ProfilePlan::Step& step : stepsOf(boundary, block))
                addShips(at(to, block.firstState + step.allowed), at(from, step.target),
                         step.ships);
            sumOverSets(at(to, block.firstState), block.states(), false);
        }
    }

    /// Counts the layouts on each cell of the row above a boundary, and returns their total.
    Number join(int boundary, const Table& above, const Table& below) {
        Number total = 0;
        for (const ProfilePlan::Block& block : m_plan.boundaries[boundary].blocks) {
            for (int state = 0; state < block.states(); ++state) {
                const int index = block.firstState + state;
                const Number layouts = joinFleets(at(above, index), at(below, index), m_size);
                total += layouts;
                for (std::uint32_t row = block.rowOf(state); row != 0; row &= row - 1)
                    m_count.cells[{boundary - 1, std::countr_zero(row)}] += layouts;
            }
        }
        return total;
    }

    const Rules& m_rules;
    const ProfilePlan& m_plan;
    const std::stop_token& m_stop;
    int m_size;
    Table m_masks; ///< For ships that are added: the parts of the fleet that have room for them.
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
    return ProfilePlan::make(evidence);
}

} // namespace

std::optional<Count> countByProfile(const Evidence& evidence, const std::stop_token& stop) {
    const auto plan = planFor(evidence);
    return plan ? std::optional(ProfileCounter(evidence.rules, *plan, stop).run()) : std::nullopt;
}

std::optional<Count> countRowByProfile(const Evidence& evidence, int row,
                                       const std::stop_token& stop) {
    const auto plan = planFor(evidence);
    return plan ? std::optional(ProfileCounter(evidence.rules, *plan, stop).runFor(row))
                : std::nullopt;
}

} // namespace seabattle
