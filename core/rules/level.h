#pragma once

#include <array>

namespace seabattle {

/// How well a computer player plays. The history stores these numbers, so the weakest, which was
/// added last, stands last.
enum class Level { Cadet, Mate, Captain, Admiral, CabinBoy };

inline constexpr auto levelsByStrength =
    std::array{Level::CabinBoy, Level::Cadet, Level::Mate, Level::Captain, Level::Admiral};

/// Its place in levelsByStrength.
constexpr int strengthOf(Level level) {
    return level == Level::CabinBoy ? 0 : static_cast<int>(level) + 1;
}

} // namespace seabattle
