#pragma once

#include "engine/coach/appraiser.h"
#include "engine/coach/debrief.h"
#include "rules/level.h"

namespace seabattle::detail {

/// The cells that a turn's player chose to fire at. A weapon's shots are not chosen.
Cells chosenIn(const Turn& turn);
Events eventsBefore(const std::vector<Turn>& turns, int turn, int board);

/// What a debrief needs of one turn in which shots were chosen.
struct TurnNotes {
    /// The levels that a player is measured against, the weakest first. Captain's worth is 1.
    static constexpr std::array rivals{Level::CabinBoy, Level::Cadet, Level::Mate};

    TurnNotes(const Appraiser& appraiser, const Events& seen, const Turn& turn, int index);

    Appraisal appraisal;
    /// The mean worth of what each rival would have fired at instead.
    std::array<double, rivals.size()> rivalsWorth{};
    std::vector<Tip> losses; ///< One for each poor shot that missed.
    int misses = 0;
};

/// `notes` are those of one player's turns among `turns`.
Debrief debriefFrom(const Rules& rules, const std::vector<Turn>& turns,
                    const std::vector<TurnNotes>& notes);

} // namespace seabattle::detail
