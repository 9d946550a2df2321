#pragma once

#include "guide/guide.h"
#include "guide/trial_runner.h"

namespace seabattle {

/// The guide's tips for the classic game.
class Tactics {
    Q_DECLARE_TR_FUNCTIONS(Tactics)

public:
    static GuidePage pageOf(Topic topic);
    /// Plays the games behind a tip, if it has any, and tells `report` a sentence as they go.
    static void measure(Topic topic, TrialRunner& runner,
                        const std::function<void(const QString&)>& report);

private:
    static GuidePage border();
    static GuidePage diagonals();
    static GuidePage rhombus();
    static GuidePage corners();
    static GuidePage hiding();
};

} // namespace seabattle
