#pragma once

#include "engine/deduction/deduced_board.h"
#include "rules/fleet.h"

namespace seabattle {

// Short arguments that a player can follow, for what a search has proved.

/// A known piece that a new one of this kind on `cell` would touch against the rules.
std::optional<Cell> tooClose(const DeducedBoard& deduced, PieceKind kind, Cell cell);

/// Whether any ship has a place through this deck, going by the reports alone.
bool hasPlaceThrough(const Evidence& evidence, Cell deck);

/// The cells fired at on which the reports leave room for this ship's hits.
CellSet placesOfHits(const DeducedBoard& deduced, int ship);

/// The sonar that has proved this cell empty, if one has.
std::optional<Cell> sonarThatCleared(const Evidence& evidence, Cell cell);

/// Why no ship can be on a cell that is proved empty.
struct Emptiness {
    enum class Reason {
        KnownMine,
        TooClose, ///< A ship there would touch the piece at `other`.
        NoRoom,   ///< No ship afloat fits through it.
        NoLayout, ///< With a ship there, the others cannot all agree with the reports.
        Quiet,    ///< The sonar at `other` heard nothing so near.
    };

    Reason reason = Reason::NoLayout;
    Cell other;
};

Emptiness whyEmpty(const DeducedBoard& deduced, Cell cell);

} // namespace seabattle
