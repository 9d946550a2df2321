#pragma once

#include <exception>
#include <future>
#include <stop_token>

/// Compiles a function for wider vectors and a bit-count instruction too, chosen at run time.
/// The dispatch runs before a sanitizer is ready, so sanitized builds go without.
#if defined(__x86_64__) && defined(__ELF__) && defined(__GNUC__) && !defined(__clang__) &&         \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define SEABATTLE_FOR_EACH_CPU                                                                     \
    __attribute__((target_clones("avx512f", "avx2", "popcnt", "default")))
#else
#define SEABATTLE_FOR_EACH_CPU
#endif

namespace seabattle {

/// Thrown by the engine when it has been asked to stop.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

inline void checkStop(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

/// Runs work(0) and work(1) at once. The split is fixed, so no result depends on the machine.
template <typename Work>
void inTwoHalves(const Work& work) {
    auto other = std::async(std::launch::async, work, 1);
    work(0);
    other.get();
}

} // namespace seabattle
