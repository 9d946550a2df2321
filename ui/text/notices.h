#pragma once

#include "record/labels.h"
#include "session/seating.h"

namespace seabattle {

/// Unusual rules at work, told so that someone who never met them can follow.
class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    /// For all that happened from a person's latest shot on, so that the computer's quick reply
    /// does not sweep a notice away unread. The latest two at most.
    static QStringList of(const PlayerView& view, const Seating& seats, const Labels& labels);

private:
    static QString ofDyingShot(const Shot& shot, const QString& owner, const QString& cell,
                               bool yours);
    static QString ofMine(const Rules& rules, const QString& shooter, const QString& cell,
                          bool yours);
    static QString ofMinesweeper(const QString& shooter, const QString& cell, bool yours);
};

} // namespace seabattle
