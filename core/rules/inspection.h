#pragma once

#include "rules/waters.h"

namespace seabattle {

/// An answer from paper that the fleet, once shown, does not bear out.
struct FalseAnswer {
    int index = 0; ///< Among the events on that board.
    Event given;
    std::optional<Event> truth; ///< None for a disclosure of what was not there.

    friend bool operator==(const FalseAnswer&, const FalseAnswer&) = default;
};

/// The traditional look at a sheet after the game.
struct Inspection {
    /// `answers` is the events on the owner's board. The fleet must be one that canBeInspected().
    Inspection(const Rules& rules, int owner, const Fleet& fleet, const Events& answers);

    bool passed() const { return !fleetError && falseAnswers.empty(); }

    Waters waters; ///< The fleet that was shown, with every shot fired at it.
    std::optional<FleetError> fleetError;
    CellSet touching; ///< The cells of pieces that lie too close to another.
    std::vector<FalseAnswer> falseAnswers;

    friend bool operator==(const Inspection&, const Inspection&) = default;
};

/// Whether this is something that a sheet could show, legal or not: pieces on the board, each in
/// one piece and none on another. A ship that is missing has no cells.
bool canBeInspected(const Rules& rules, const Fleet& fleet);

} // namespace seabattle
