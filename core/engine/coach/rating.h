#pragma once

#include "engine/arena.h"
#include "engine/placement.h"
#include <stop_token>

namespace seabattle {

/// The cells that the borders of a layout's long ships rule out for nothing, once they sink.
CellSet waterGivenAway(const Rules& rules, const Layout& layout);

/// One bout of a fleet that neither fires back nor moves.
struct Bout {
    double shots = 0;
    double waterGivenAway = 0;
};

/// The same `number` gives the same bout. Throws Cancelled if asked to stop.
Bout boutOf(const Rules& rules, const Layout& layout, Level shooter, int number,
            const std::stop_token& stop);
/// Against a new layout in this style.
Bout boutOf(const Rules& rules, Style style, Level shooter, int number,
            const std::stop_token& stop);

/// The mean of one figure of some bouts.
Mean meanOf(const std::vector<Bout>& bouts, double Bout::* figure);

} // namespace seabattle
