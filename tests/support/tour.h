#pragma once

#include "support/window_driver.h"

namespace seabattle::testing {

/// Goes to every screen and dialog in turn, and calls `take` with its name.
void tour(WindowDriver& driver, const std::function<void(const QString&)>& take);

} // namespace seabattle::testing
