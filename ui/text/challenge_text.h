#pragma once

#include "rules/view.h"

#include <QCoreApplication>

namespace seabattle {

/// How a challenge is going, in words.
class ChallengeText {
    Q_DECLARE_TR_FUNCTIONS(ChallengeText)

public:
    /// The score to beat, and the shots fired so far.
    static QString progress(int challengersShots, int shots);
    /// The score to beat, and how the finished game went.
    static QString comparison(int challengersShots, const PlayerView& view);

private:
    static QString target(int challengersShots);
};

} // namespace seabattle
