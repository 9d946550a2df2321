#pragma once

#include "engine/deduction/evidence.h"
#include "rules/fleet.h"

namespace seabattle {

/// Why no legal fleet could have given an answer.
struct Objection {
    enum class Reason {
        Disclosed,  ///< The player disclosed something else on that cell.
        TooClose,   ///< It would touch the piece at `cell`.
        MustSink,   ///< "Hit", where the ship can have no deck left.
        NotSunkYet, ///< "Sunk", where the ship must have a deck left.
        Stranded,   ///< The ship that was hit at `cell` has nowhere to go on.
        NoRoom,     ///< No place is left for `ship`.
        NoLayout,   ///< The pieces cannot all agree with the answers.
        Sonar,      ///< It goes against what the sonar at `cell` heard.
        BadEcho,    ///< The nearest ship cannot be so many steps from `cell`.
    };

    Reason reason = Reason::NoLayout;
    Cell cell;
    int ship = 0;
};

/// An objection only on proof, by a short search. `seen` is the earlier events on that board.
std::optional<Objection> objectionTo(const Rules& rules, const Events& seen, const Event& answer);

/// The cells that a ship sunk by `shot` may have had, so that its owner need not list them.
/// Stops at two.
std::vector<Cells> possibleOutlines(const Rules& rules, const Events& seen, Shot shot);

/// The hits that no outline has explained yet.
CellSet openHits(const Evidence& evidence);

/// The same fleet, with ships of one length swapped so that their names agree with the answers
/// wherever they can: a sheet does not show which of two is the cruiser.
Fleet numberedAsAnswered(const Evidence& evidence, const Fleet& fleet);

} // namespace seabattle
