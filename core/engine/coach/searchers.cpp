#include "engine/coach/searchers.h"

#include "engine/odds/effort.h"

#include <atomic>

namespace seabattle {

Searchers::Searchers(const Rules& rules, const Opposition& opposition)
    : m_rules(rules),
      m_past(opposition.level == Level::Admiral ? opposition.past : std::vector<Fleet>()),
      m_levels(opposition.level
                   ? std::vector{*opposition.level}
                   : std::vector{Level::Captain, Level::Admiral, Level::Mate, Level::Cadet}) {
    for (const Level level : m_levels)
        m_gunners.emplace_back(rules, level, m_past);
}

int Searchers::gamesInSecond() const {
    const double cells = m_rules.area();
    const bool sampled = m_rules.shapes != Shapes::Straight || m_rules.relocation;
    double microseconds = 0;
    for (const Level level : m_levels) {
        if (level != Level::Captain && level != Level::Admiral)
            microseconds += cells * cells * (sampled && level == Level::Mate ? 8 : 0.4);
        else if (sampled)
            microseconds += cells * 4000;
        else
            microseconds += cells * cells * (level == Level::Admiral ? 2.5 : 0.8);
    }
    return static_cast<int>(1e6 * countOf(m_levels) / microseconds);
}

int Searchers::shotsToSink(const Layout& layout, int number, Random& random,
                           const std::stop_token& stop) const {
    return fireUntilSunk(m_rules, toFleet(layout), m_gunners[number % countOf(m_gunners)], random,
                         [&](double) { checkStop(stop); });
}

std::vector<double> Searchers::play(const Layouts& layouts, int first, int end,
                                    const std::stop_token& stop) const {
    std::vector<double> shots(end - first);
    std::atomic<int> next = first;
    inTwoHalves([&](int /*half*/) {
        for (int number = next++; number < end; number = next++) {
            Random random(1, number);
            shots[number - first] = shotsToSink(layouts(random), number, random, stop);
        }
    });
    return shots;
}

} // namespace seabattle
