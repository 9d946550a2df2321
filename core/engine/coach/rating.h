#pragma once

#include "engine/arena/arena.h"
#include "engine/placement/placement.h"
#include <stop_token>

namespace seabattle {

/// The cells that the borders of a layout's long ships rule out for nothing, once they sink.
CellSet waterGivenAway(const Rules& rules, const Layout& layout);

/// One trial of a fleet that neither fires back nor moves.
struct Trial {
    double shots = 0;
    double waterGivenAway = 0;
};

/// The same `number` gives the same trial. Throws Cancelled if asked to stop.
Trial trialOf(const Rules& rules, const Layout& layout, Level shooter, int number,
              const std::stop_token& stop);
/// Against a new layout in this style.
Trial trialOf(const Rules& rules, Style style, Level shooter, int number,
              const std::stop_token& stop);

/// The mean of one figure of some trials.
Mean meanOf(const std::vector<Trial>& trials, double Trial::* figure);

} // namespace seabattle
