#pragma once

#include "session/perspective.h"
#include "text/narrator.h"

namespace seabattle {

/// What the battle page says in words.
struct BattleStory {
    Q_DECLARE_TR_FUNCTIONS(BattleStory)

public:
    /// `hint` is the coach's sentence, if there is one.
    BattleStory(const Perspective& game, const Labels& labels, const QString& hint);

    /// While a weapon is in hand.
    void tellOfWeapon(Weapon weapon, const QString& advice);

    QString headline;
    QString spokenHeadline; ///< If the headline repeats the news: the rest of it.
    bool callsToAct = true;
    QString news;
    bool newsIsWarning = false;
    bool newsIsLoud = false;
    std::vector<LogLine> log;

private:
    void tellOfHunt(const Perspective& game);
    void tellOfLink(const Perspective& game, const Narrator& narrator);
    void tellOfVoice(const Perspective& game, const Narrator& narrator, const Labels& labels);
    static QString newsOf(const Perspective& game, const Narrator& narrator, const QString& hint);
};

} // namespace seabattle
