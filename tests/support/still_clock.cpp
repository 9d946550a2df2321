// Takes the place of the system's clock, by which Qt runs every timer and animation.

#include "support/samples.h"

#include <ctime>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-*): the name and the parameters are the system's.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    const auto& still = seabattle::testing::stillTime;
    if (clock != CLOCK_MONOTONIC || !still)
        return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    *time = {still->count() / 1000, still->count() % 1000 * 1'000'000};
    return 0;
}
