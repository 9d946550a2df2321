#pragma once

#include "support/desk.h"

namespace seabattle::testing {

/// Goes to every screen and dialog in turn, and calls `take` with its name.
void tour(Desk& desk, const std::function<void(const QString&)>& take);

} // namespace seabattle::testing
