#include "compat/aliases.h"

#include "engine/coach/rating.h"

namespace seabattle {

Trial boutOf(const Rules& rules, const Layout& layout, Level shooter, int number,
             const std::stop_token& stop) {
    return trialOf(rules, layout, shooter, number, stop);
}

Trial boutOf(const Rules& rules, Style style, Level shooter, int number,
             const std::stop_token& stop) {
    return trialOf(rules, style, shooter, number, stop);
}

} // namespace seabattle
