#pragma once

#include <bit>
#include <cstdint>

namespace seabattle {

/// A set of up to 128 cells in two words.
struct Bits128 {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Bits128 only(int index) {
        const std::uint64_t bit = std::uint64_t{1} << (index & 63);
        return index < 64 ? Bits128{bit, 0} : Bits128{0, bit};
    }

    bool any() const { return (low | high) != 0; }
    bool has(int index) const { return (((index < 64 ? low : high) >> (index & 63)) & 1U) != 0; }
    int count() const { return std::popcount(low) + std::popcount(high); }
    int first() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }
    /// By 0 to 63 places.
    Bits128 shiftedDown(int by) const {
        return {(low >> by) | ((high << 1U) << (63 - by)), high >> by};
    }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (std::uint64_t rest = low; rest != 0; rest &= rest - 1)
            visit(std::countr_zero(rest));
        for (std::uint64_t rest = high; rest != 0; rest &= rest - 1)
            visit(64 + std::countr_zero(rest));
    }

    Bits128& operator|=(Bits128 other) { return *this = *this | other; }
    friend Bits128 operator|(Bits128 a, Bits128 b) { return {a.low | b.low, a.high | b.high}; }
    friend Bits128 operator&(Bits128 a, Bits128 b) { return {a.low & b.low, a.high & b.high}; }
    friend Bits128 operator-(Bits128 a, Bits128 b) { return {a.low & ~b.low, a.high & ~b.high}; }
    friend bool operator==(const Bits128&, const Bits128&) = default;
};

} // namespace seabattle
