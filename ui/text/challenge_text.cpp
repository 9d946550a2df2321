#include "text/challenge_text.h"

#include "engine/coach/summary.h"
#include "engine/deduction/evidence.h"

namespace seabattle {

QString ChallengeText::target(int challengersShots) {
    return challengersShots > 0 ? tr("The score to beat is %n shot(s).", nullptr, challengersShots)
                                : tr("There is no score to beat yet.");
}

QString ChallengeText::progress(int challengersShots, int shots) {
    //: %1 is a number of shots.
    return target(challengersShots) + '\n' + tr("Your shots: %1").arg(shots);
}

QString ChallengeText::comparison(int challengersShots, const PlayerView& view) {
    const int player = view.player.value();
    const bool sank = Evidence(view.rules, view.eventsOn(opponentOf(player))).tally.defeated();
    return target(challengersShots) + ' ' +
           (sank ? tr("You sank it in %n shot(s).", nullptr, summarise(view, player).shots)
                 : tr("You did not sink it this time."));
}

} // namespace seabattle
