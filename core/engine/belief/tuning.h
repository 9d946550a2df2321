#pragma once

#include "rules/rules.h"

namespace seabattle {

/// The weights of Captain's score for a cell, against 1 for finding a ship of middling length.
struct Tuning {
    double wounded;    ///< Hitting a ship that is already hit.
    double smallest;   ///< Finding the smallest long ship.
    double large;      ///< Finding another of four decks or more.
    double single;     ///< Finding a single-decker.
    double chessboard; ///< The bonus on the cheapest lattice for two decks.
    double lattice;    ///< The bonus on the cheapest lattice for a longer smallest ship.
    double border;     ///< The cost of a cell that a sinking may yet clear for nothing.
    double clearing;   ///< The bonus for each cell that finding a single-decker would clear.
    int endgameLayouts = 2500; ///< With no more layouts than this, shots are played out.

    /// The tune_captain program shows the slope of each of these, and refits them.
    static Tuning of(const Rules& rules) {
        if (rules.touching == Touching::Any)
            return {
                rules.report == Report::SunkNamed ? 0.45 : 0.75, 2.0, 0.8, 0.3, 0.42, 0.27, 0, 0};
        return {2.9, 0.93, 1.16, 0.21, 0.26, 0.09, 5.0, 0.078};
    }
};

} // namespace seabattle
