#pragma once

#include "support/window_driver.h"

namespace seabattle::testing {

/// The first text with an English word in it, other than a key's name.
QString englishIn(QWidget& window);
/// What is cut, overlaps, sticks out, is badly punctuated, or cannot be used by ear or by finger.
QStringList faultsIn(QWidget& top);
/// The controls that going round with Tab, or with Shift+Tab, does not reach.
QStringList missedByTab(WindowDriver& driver, QWidget& top);

} // namespace seabattle::testing
