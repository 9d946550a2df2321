#pragma once

#include "engine/belief/tuning.h"
#include "engine/weapons/forecast.h"
#include "rules/move.h"

namespace seabattle::detail {

/// Weighs what a weapon tells against what it costs. The unit is the best plain shot: its misses
/// set the price of a bit, and a weapon's merit is its bits at that price, and its hits, less what
/// it would be worth later.
class WeaponScales {
public:
    struct Use {
        Weapon weapon = Weapon::Sonar;
        Cells aim;
        double worth = 0; ///< Now.
        double kept = 0;  ///< What is given up by spending it.

        double merit() const { return worth - kept; }
    };

    /// It refers to `evidence` and `seen`, which must be of the same events.
    WeaponScales(const Evidence& evidence, const Events& seen, const WeaponTuning& tuning,
                 Random random);

    /// Nothing if a plain shot is better.
    std::optional<Use> best();
    Use bestOf(Weapon weapon);
    Use weigh(Weapon weapon, const Cells& aim);
    /// False if no layout was found, so that nothing can be weighed.
    bool usable() const { return m_price > 0; }

private:
    const Forecast& forecast();
    double keptFor(Weapon weapon) const;
    double worthOfSonar(Cell cell);
    double worthOfLaunch(const Launch& launch) const;

    const Evidence& m_evidence;
    const Events& m_seen;
    WeaponTuning m_tuning;
    Random m_random;
    std::optional<Forecast> m_forecast;
    std::optional<CellMap<double>> m_sonarBits;
    CellMap<double> m_chances;
    double m_doubt = 0; ///< In bits.
    double m_price = 0; ///< Of a bit, in moves.
};

/// Whether a ship that stays put is hit and not yet sunk.
bool hasWoundedShip(const Evidence& evidence);

} // namespace seabattle::detail
