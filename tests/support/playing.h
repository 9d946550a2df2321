#pragma once

#include "support/desk.h"

namespace seabattle::testing {

/// The fleets that players keep on paper, by player.
using PaperFleets = std::array<std::optional<Waters>, 2>;

/// Makes every person's decisions through the window until the game is over, or `stop` says so.
/// False if the game got stuck.
bool playToTheEnd(Desk& desk, PaperFleets sheets = {}, const std::function<bool()>& stop = {});

/// Chooses a row of the "More variants" list by its text.
void chooseVariant(Desk& desk, const QString& name);

} // namespace seabattle::testing
