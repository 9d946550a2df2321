#pragma once

#include "rules/event.h"
#include "rules/rules.h"

namespace seabattle {

/// How the use of a weapon compares with Captain's, going by what was known before it.
struct WeaponAppraisal {
    /// What it was worth as a share of what it cost: its later use, and the best move now.
    double worth = 1;
    Cells better;         ///< Where Captain would have aimed it, if that is clearly better.
    bool tooSoon = false; ///< Even there, Captain would have kept it.
};

/// `seen` is the earlier events on that board, and `use` an Echo or a Launch. Nothing if no layout
/// was found to judge by.
std::optional<WeaponAppraisal> appraiseWeapon(const Rules& rules, const Events& seen,
                                              const Event& use);

} // namespace seabattle
