#pragma once

#include "engine/deduction/evidence.h"
#include "engine/odds/cell_map.h"
#include "rules/random.h"
#include <functional>

namespace seabattle::detail {

/// A sample of the ways in which the cells not yet hit may lie, and what a sonar would hear of
/// them.
class Forecast {
public:
    Forecast(const Evidence& evidence, const Events& seen, Random& random);

    bool empty() const { return m_worlds.empty(); }
    /// The bits that would tell which layout is the true one.
    double doubt() const { return m_doubt; }
    const CellMap<double>& chances() const { return m_chances; }

    /// The bits that a sonar on each cell tells on average.
    CellMap<double> bitsOfSonars() const;
    /// The chance that the likeliest cell is a hit, once this sonar has answered.
    double chanceAfterSonar(Cell sonar) const;

private:
    struct World {
        Cells targets;
        double share = 0;
    };

    /// Keeps a sample of `weights.size()` layouts, drawn by weight.
    void keep(const std::vector<double>& weights, const std::function<Cells(int)>& targetsOf);

    const Rules& m_rules;
    std::vector<World> m_worlds;
    CellMap<double> m_chances;
    double m_doubt = 0;
};

} // namespace seabattle::detail
