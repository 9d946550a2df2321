#pragma once

#include "support/window_driver.h"

namespace seabattle::testing {

/// Goes to every screen and dialog in turn, and calls `take` with its name.
void tour(WindowDriver& driver, const std::function<void(const QString&)>& take);

// For the parts of the tour.
using Visit = std::function<void(const QString&)>;
void waitFor(const std::function<bool()>& done);
void tourOfFarAway(WindowDriver& driver, const Visit& take);
void tourOfMeetings(WindowDriver& driver, const Visit& take);

} // namespace seabattle::testing
