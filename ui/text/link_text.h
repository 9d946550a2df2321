#pragma once

#include "session/perspective.h"
#include "text/narrator.h"

namespace seabattle {

/// A game against a friend at another PC, in words.
class LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)

public:
    /// Where the friend is and what they are doing. The game must have a link.
    static QString state(const Perspective& game);
    /// What stands for the usual headline; empty if that is right.
    static QString headline(const Perspective& game);
    /// What the check of a finished game has found. The `log` gives the cell of a false answer.
    static QString verdict(const Perspective& game, const std::vector<LogLine>& log = {});
    /// Who carries the moves of a far-away game, and what they can see.
    static QString aboutRelays();
    /// The time, if it was today, or else the day.
    static QString when(const QDateTime& time);
    static QString waitingSince(const QDateTime& time);
    /// `name` is the friend's, as the subject.
    static QString sent(const QString& name);
    static QString of(Phrase phrase);
    /// With its speaker's name.
    static QString of(const ChatLine& line, const Seating& seats);

private:
    /// Empty if the state is as it would be nearby.
    static QString farAway(const Perspective& game);
    static QString activity(const Perspective& game);
};

} // namespace seabattle
