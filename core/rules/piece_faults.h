#pragma once

#include "rules/fleet.h"

namespace seabattle {

/// One way in which the pieces on a sheet differ from those that the rules ask for.
struct PieceFault {
    enum class Kind { Missing, Extra, TooLong, TooShort, Misshapen };

    Kind kind = Kind::Missing;
    int piece = 0; ///< Which it should be, in emptyLayout(). An extra piece has none.
    Cells cells;   ///< None for a missing piece.

    friend bool operator==(const PieceFault&, const PieceFault&) = default;
};

/// A ship that the rules do not have is taken for the missing one that is nearest in length.
std::vector<PieceFault> pieceFaultsOf(const Rules& rules, Layout shown);

} // namespace seabattle
