#pragma once

#include <cmath>

namespace seabattle::detail {

/// To about five digits, by basic operations alone: the library's may differ between machines.
inline double log2Of(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    const double z = (mantissa - 0.7071067811865476) / (mantissa + 0.7071067811865476);
    return exponent - 0.5 + 2.8853900817779268 * z * (1 + z * z * (1.0 / 3 + z * z / 5));
}

/// What one outcome of this chance adds to the bits that an answer tells on average.
inline double bitsOfOutcome(double chance) {
    return chance > 0 && chance < 1 ? -chance * log2Of(chance) : 0;
}

inline double bitsOfShot(double chance) {
    return bitsOfOutcome(chance) + bitsOfOutcome(1 - chance);
}

} // namespace seabattle::detail
