#include "engine/odds/profile_plan.h"

#include <bit>
#include <unordered_map>

namespace seabattle {
namespace {

constexpr int widest = 10;
/// At eight bytes each.
constexpr std::int64_t mostCounts = 42'000'000;
constexpr int mostStepsInARow = 400'000;
constexpr std::uint64_t overflowBits = 0x8080808080808080U;

/// The bits of `value` that `mask` selects, side by side.
int gather(std::uint32_t value, std::uint32_t mask) {
    int packed = 0;
    for (int place = 0; mask != 0; mask &= mask - 1, ++place)
        packed |= static_cast<int>((value >> std::countr_zero(mask)) & 1U) << place;
    return packed;
}

std::uint32_t widened(std::uint32_t bits) {
    return bits | (bits << 1U) | (bits >> 1U);
}

class Planner {
public:
    explicit Planner(const Evidence& evidence) : m_rules(evidence.rules), m_hits(evidence.hits) {
        for (int ship = 0; ship < countOf(m_rules.ships); ++ship) {
            if (evidence.tally.afloat[ship]) {
                ++m_afloat[m_rules.ships[ship]];
                m_longest = std::max(m_longest, m_rules.ships[ship]);
                m_open = CellSet::wholeBoard(m_rules) - evidence.clues[ship].barred;
            } else {
                m_hits -= evidence.clues[ship].required;
            }
        }
        int longer = 0;
        for (int decks = limits::maxDecks; decks > 0; --decks) {
            longer += m_afloat[decks];
            m_start.ofLength += byteFor(decks) * (127 - m_afloat[decks]);
            m_start.atLeast += byteFor(decks) * (127 - longer);
        }
    }

    std::optional<ProfilePlan> run() {
        double mostLayouts = 1;
        for (int decks = 1; decks <= limits::maxDecks; ++decks) {
            m_digit[decks] = m_plan.fleets;
            m_plan.radices.push_back(m_afloat[decks] + 1);
            m_plan.fleets *= m_afloat[decks] + 1;
            for (int i = 1; i <= m_afloat[decks]; ++i)
                mostLayouts *= placesOf(decks) / i;
            if (m_plan.fleets > 1000 || mostLayouts > 1.8e19)
                return {};
        }
        if (m_rules.width > widest)
            return {};
        m_plan.boundaries.resize(m_rules.height + 1);
        m_plan.boundaries[0] = {.blocks = {{0, 0, 0, 0}}, .states = 1};
        for (m_row = 0; m_row < m_rules.height; ++m_row) {
            if (!planRow())
                return {};
        }
        return std::move(m_plan);
    }

private:
    /// A row filled up to some column. The counters hold a byte for each length, which overflows
    /// when the fleet has no more such ships.
    struct Partial {
        std::uint32_t fresh = 0;
        std::uint32_t crossing = 0;
        std::uint32_t columns = 0;
        int ships = 0;
        std::uint64_t ofLength = 0;
        std::uint64_t atLeast = 0;
    };

    static std::uint64_t byteFor(int decks) { return std::uint64_t{1} << (8 * (decks - 1)); }
    static std::uint64_t bytesUpTo(int decks) {
        return 0x0101010101010101U >> (8 * (limits::maxDecks - decks));
    }

    double placesOf(int decks) const {
        const int across = std::max(0, m_rules.width - decks + 1) * m_rules.height;
        const int down = std::max(0, m_rules.height - decks + 1) * m_rules.width;
        return decks == 1 ? across : across + down;
    }

    bool planRow() {
        ProfilePlan::Boundary& here = m_plan.boundaries[m_row];
        m_targets.clear();
        for (ProfilePlan::Block& block : here.blocks) {
            m_block = &block;
            Partial partial = m_start;
            for (int column = 0; column < m_rules.width; ++column) {
                if (const int left = static_cast<int>((block.crossing >> (3 * column)) & 7U)) {
                    partial.atLeast += bytesUpTo(left + 1);
                    cross(partial, column, left - 1);
                }
            }
            block.firstStep = countOf(here.steps);
            fill(0, m_open.row(m_row) & ~widened(block.columns), partial);
            block.endStep = countOf(here.steps);
            if (block.endStep > mostStepsInARow || m_states * m_plan.fleets > mostCounts)
                return false;
        }
        return true;
    }

    static void cross(Partial& partial, int column, int decksBelow) {
        partial.crossing |= static_cast<std::uint32_t>(decksBelow) << (3 * column);
        partial.columns |= decksBelow > 0 ? 1U << column : 0;
    }

    bool fitsUpright(int column, int decks) const {
        bool allHit = true;
        for (int row = m_row; row < m_row + decks; ++row) {
            if (!m_open.contains({row, column}))
                return false;
            allHit = allHit && m_hits.contains({row, column});
        }
        return !allHit;
    }

    void fill(int column, std::uint32_t open, const Partial& partial) {
        const std::uint32_t hits = m_hits.row(m_row) & ~m_block->columns;
        for (; column < m_rules.width; ++column) {
            if (((open >> column) & 1U) != 0)
                startShipsAt(column, open, partial);
            if (((hits >> column) & 1U) != 0)
                return;
        }
        if ((hits & ~partial.fresh) == 0)
            addStep(partial);
    }

    void startShipsAt(int column, std::uint32_t open, const Partial& partial) {
        for (int decks = 1; decks <= m_longest; ++decks) {
            Partial next = partial;
            next.ofLength += byteFor(decks);
            next.atLeast += bytesUpTo(decks);
            next.ships += m_digit[decks];
            if (((next.ofLength | next.atLeast) & overflowBits) != 0)
                continue;
            // A ship that is hit everywhere would have been reported sunk.
            const std::uint32_t level = ((1U << decks) - 1) << column;
            if ((level & ~open) == 0 && (level & ~m_hits.row(m_row)) != 0) {
                next.fresh = partial.fresh | level;
                fill(column + decks + 1, open, next);
            }
            if (decks > 1 && fitsUpright(column, decks)) {
                next.fresh = partial.fresh | (1U << column);
                cross(next, column, decks - 1);
                fill(column + 2, open, next);
            }
        }
    }

    void addStep(const Partial& row) {
        ProfilePlan::Boundary& below = m_plan.boundaries[m_row + 1];
        const auto [found, added] = m_targets.try_emplace(row.crossing, countOf(below.blocks));
        if (added) {
            below.blocks.push_back({row.crossing, row.columns,
                                    m_open.row(m_row) & ~widened(row.columns), below.states});
            below.states += below.blocks.back().states();
            m_states += below.blocks.back().states();
        }
        const ProfilePlan::Block& target = below.blocks[found->second];
        const std::uint32_t denied =
            m_rules.touching == Touching::None ? widened(row.fresh) : row.fresh;
        m_plan.boundaries[m_row].steps.push_back(
            {gather(~denied, m_block->loose),
             target.firstState + gather(row.fresh | m_block->columns, target.loose), row.ships});
    }

    const Rules& m_rules;
    CellSet m_hits;
    CellSet m_open;
    std::array<int, limits::maxDecks + 1> m_afloat{};
    std::array<int, limits::maxDecks + 1> m_digit{};
    int m_longest = 0;
    Partial m_start;
    ProfilePlan m_plan;
    int m_row = 0;
    std::int64_t m_states = 0;
    const ProfilePlan::Block* m_block = nullptr;
    std::unordered_map<std::uint32_t, int> m_targets;
};

} // namespace

int ProfilePlan::Block::states() const {
    return 1 << std::popcount(loose);
}

std::uint32_t ProfilePlan::Block::rowOf(int state) const {
    std::uint32_t row = columns;
    for (std::uint32_t rest = loose; rest != 0; rest &= rest - 1, state >>= 1) {
        if ((state & 1) != 0)
            row |= rest & (0U - rest);
    }
    return row;
}

std::optional<ProfilePlan> ProfilePlan::make(const Evidence& evidence) {
    return Planner(evidence).run();
}

} // namespace seabattle
