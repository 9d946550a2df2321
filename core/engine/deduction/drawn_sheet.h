#pragma once

#include "rules/event.h"
#include "rules/fleet.h"

#include <map>

namespace seabattle {

/// A sheet as it is drawn: what stands in each cell, with nothing to say which decks are one ship.
using DrawnSheet = std::map<Cell, PieceKind>;

DrawnSheet sheetOf(const Fleet& fleet);

struct SheetReading {
    Fleet fleet; ///< It canBeInspected().
    /// False if the search ran out, so that another reading may pass where this one fails.
    bool sure = true;
};

/// The reading of a sheet that is kindest to its owner: a legal fleet if there is one, and of those
/// the one that best bears out the `answers`. Each of `joined` is shown by the owner to be one
/// ship, and must be painted and in one piece.
SheetReading readSheet(const DrawnSheet& sheet, const Rules& rules, const Events& answers,
                       const std::vector<Cells>& joined = {});
/// The same, sure or not.
Fleet fleetOn(const DrawnSheet& sheet, const Rules& rules, const Events& answers);

} // namespace seabattle
