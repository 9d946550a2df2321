#pragma once

#include "engine/belief/ship_groups.h"

#include <functional>

namespace seabattle {

/// A way of placing ships: a layout weighs the product of its ships' weights, and of `closeness`
/// for each pair of long ships that lie as close as the rules allow.
struct Habit {
    /// Empty for no preference.
    std::function<double(const Spot&)> weight;
    double closeness = 1;

    double weightOf(const Spot& spot) const { return weight ? weight(spot) : 1; }
    double weightOfPair(const Spot& a, const Spot& b, const Rules& rules) const {
        const bool close =
            a.decks() > 1 && b.decks() > 1 && a.within(rules.touching == Touching::None ? 2 : 1, b);
        return close ? closeness : 1;
    }
    /// The weight of a ship beside these others.
    double weightAmong(const Spot& spot, const std::vector<Spot>& others,
                       const Rules& rules) const {
        double product = weightOf(spot);
        for (int i = 0; closeness != 1 && i < countOf(others); ++i)
            product *= weightOfPair(spot, others[i], rules);
        return product;
    }
    double weightOfAll(const std::vector<Spot>& ships, const Rules& rules) const {
        double product = 1;
        std::vector<Spot> before;
        for (const Spot& ship : ships) {
            product *= weightAmong(ship, before, rules);
            before.push_back(ship);
        }
        return product;
    }
};

} // namespace seabattle
