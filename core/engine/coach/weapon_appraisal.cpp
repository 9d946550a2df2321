#include "engine/coach/weapon_appraisal.h"

#include "engine/coach/appraiser.h"
#include "engine/weapons/weapon_scales.h"

namespace seabattle {

std::optional<WeaponAppraisal> appraiseWeapon(const Rules& rules, const Events& seen,
                                              const Event& use) {
    const Evidence evidence(rules, seen);
    detail::WeaponScales scales(evidence, seen, {}, Random(0));
    if (evidence.contradictory || !scales.usable())
        return {};
    const Weapon weapon = weaponOf(use).value();
    const auto own = scales.weigh(weapon, cellsOf(use));
    const auto placed = scales.bestOf(weapon);
    const auto best = scales.best();
    const double cost = own.kept + (best ? best->merit() : 1);
    const double good = detail::gradeFloors[1];
    return WeaponAppraisal{std::min(own.worth / cost, 1.0),
                           own.worth < good * placed.worth ? placed.aim : Cells(),
                           placed.worth < good * cost};
}

} // namespace seabattle
