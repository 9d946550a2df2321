#pragma once

#include <cstdint>

namespace seabattle {

/// For whatever should differ from run to run, and is no secret from the other PC. It is small
/// enough to survive any JSON reader, which may hold numbers as doubles.
std::uint64_t freshSeed();

namespace detail {

/// From now on the seeds follow from this one, so that a test's run can be repeated.
void fixFreshSeeds(std::uint32_t seed);

} // namespace detail

} // namespace seabattle
