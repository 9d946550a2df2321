#pragma once

#include "rules/rules.h"

namespace seabattle {

/// The weights of a cell's gain to a salvo that is answered as a whole, against 1 for a hit.
struct SalvoTuning {
    double finding = 0.3;   ///< A first hit on a ship.
    double smallest = 2.1;  ///< Instead, a first hit on the smallest long ship.
    double lattice = 0.33;  ///< The bonus for a first hit on the cheapest lattice.
    double locating = 12;   ///< A report that tells a wounded ship's places apart.
    double searching = 8.5; ///< The same for a ship not yet hit.
    double sinking = 0.48;
    double ending = 5;    ///< The bonus for sinking the last ship; less for the ones before it.
    double silencing = 0; ///< The bonus for a hit on a ship, for each extra gun that it carries.

    /// The larger the fleets, the longer a gun that is left afloat goes on firing.
    static SalvoTuning of(const Rules& rules) {
        return {.silencing = std::clamp(countOf(rules.ships) / 8.0 - 0.35, 0.0, 1.0)};
    }
    /// Admiral's, which take more shots to sink a fleet but silence its guns sooner.
    static SalvoTuning forDuel(const Rules& rules) {
        if (rules.shotRule == ShotRule::Fixed)
            return of(rules);
        const double haste = std::clamp(countOf(rules.ships) / 4.0, 1.0, 3.0);
        return {.locating = 20, .searching = 6 - haste, .sinking = haste, .silencing = 2};
    }
};

/// What a weapon must be worth, in shots, beyond the shot that it replaces.
struct WeaponTuning {
    double leastForSonar = 0.3;
    double sonarBits = 3;  ///< The doubt that one sonar can be counted on to clear.
    double scarcity = 0.4; ///< For each bit of doubt to a sonar beyond that.
    double lookAhead = 2;  ///< The bonus for the chance of a hit straight after a sonar.
    double bomb = 3;
    double torpedo = 2;
    double spareBits =
        12; ///< With less doubt to a bomb or torpedo than this, they are kept less dearly.
};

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
    SalvoTuning salvo{};
    WeaponTuning weapons{};

    /// The tune_captain program shows the slope of each of these, and refits them.
    static Tuning of(const Rules& rules) {
        const double woundedIfTouching = rules.report == Report::SunkNamed ? 0.45 : 0.75;
        Tuning tuning = rules.touching == Touching::Any
                            ? Tuning{woundedIfTouching, 2.0, 0.8, 0.3, 0.42, 0.27, 0, 0}
                            : Tuning{2.9, 0.93, 1.16, 0.21, 0.26, 0.09, 5.0, 0.078};
        tuning.salvo = SalvoTuning::of(rules);

        return tuning;
    }
};

} // namespace seabattle
