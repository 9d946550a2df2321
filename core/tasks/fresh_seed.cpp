#include "tasks/fresh_seed.h"

#include <QRandomGenerator>
#include <mutex>

namespace seabattle {

namespace {

std::mutex seedsMutex;

QRandomGenerator& seeds() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace

std::uint64_t freshSeed() {
    const std::lock_guard lock(seedsMutex);
    return seeds().generate64() >> 11U;
}

void detail::fixFreshSeeds(std::uint32_t seed) {
    const std::lock_guard lock(seedsMutex);
    seeds().seed(seed);
}

} // namespace seabattle
