#pragma once

#include "support/window_driver.h"

namespace seabattle::testing {

/// The fleets that players keep on paper, by player.
using PaperFleets = std::array<std::optional<Waters>, 2>;

void useWeapon(WindowDriver& driver, Weapon weapon, const Cells& aim);
/// Makes one decision through the window, as the computer would for that player.
void decideByHand(WindowDriver& driver, const Decision& decision, int step);

/// Makes every person's decisions through the window until the game is over, or `stop` says so.
/// False if the game got stuck.
bool playToTheEnd(WindowDriver& driver, PaperFleets sheets = {},
                  const std::function<bool()>& stop = {});

/// Opens this puzzle by its code, and returns its ships' cells.
CellSet openPuzzle(WindowDriver& driver, const Puzzle& puzzle);
/// Draws the ships that are still missing in the puzzle on the screen.
void solveByHand(WindowDriver& driver);

/// From the map, and waits for the mission to begin.
void setSail(WindowDriver& driver, const Mission& mission);

/// These two wait for it.
bool appears(WindowDriver& driver, const QString& widget);
bool says(WindowDriver& driver, const QString& caption, const QString& text);

/// Chooses a row of the "More variants" list by its text.
void chooseVariant(WindowDriver& driver, const QString& name);

} // namespace seabattle::testing
