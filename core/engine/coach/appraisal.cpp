#include "engine/coach/appraisal.h"

#include "engine/coach/appraiser.h"

namespace seabattle {

Appraisal appraise(const Rules& rules, const Events& seen, const Cells& shots,
                   const std::stop_token& stop) {
    return detail::Appraiser(rules, seen, countOf(shots), nullptr, stop).of(shots);
}

Appraisal appraise(const Rules& rules, const Events& seen, const Cells& shots,
                   const Odds& quickOdds) {
    return detail::Appraiser(rules, seen, countOf(shots), &quickOdds, {}).of(shots);
}

} // namespace seabattle
