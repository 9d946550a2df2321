#pragma once

#include "session/game_events.h"
#include "session/perspective.h"

namespace seabattle {

/// What the game calls aloud: the shots and answers that nobody at this screen has given, and the
/// end.
class SpokenText {
    Q_DECLARE_TR_FUNCTIONS(SpokenText)

public:
    /// Usually empty. `game` is as these events have left it.
    static QString of(const GameEvents& events, const Perspective& game, const Labels& labels);
    /// By its letter's name, which a voice would otherwise take for a word or a sound.
    static QString of(Cell cell, const Labels& labels);

private:
    static QString of(const Cells& cells, const Labels& labels);
    static QString of(const Event& event, bool withCells, const Perspective& game,
                      const Labels& labels);
};

} // namespace seabattle
