#pragma once

#include "rules/cell.h"

#include <cstdint>
#include <utility>

namespace seabattle {

/// SplitMix64 with its own bounded draws: the standard distributions differ between libraries,
/// and a seed must give the same game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(scramble(seed)) {}
    /// One of many independent sequences from the same seed.
    Random(std::uint64_t seed, std::uint64_t stream) : Random(scramble(seed) + stream) {}

    std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15U); }

    /// Uniform in [0, bound), by Lemire's multiply-and-reject method.
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range)
                return static_cast<int>(product >> 32U);
        }
    }

    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool oneIn(int chances) { return below(chances) == 0; }

    template <typename Range>
    const auto& pick(const Range& range) {
        return range[below(countOf(range))];
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (int i = countOf(range) - 1; i > 0; --i)
            std::swap(range[i], range[below(i + 1)]);
    }

private:
    static std::uint64_t scramble(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace seabattle
