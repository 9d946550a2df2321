#pragma once

#include "record/game_record.h"

namespace seabattle {

/// A hidden fleet and its rules, as a code to hand to a friend.
struct Challenge {
    Q_DECLARE_TR_FUNCTIONS(Challenge)

public:
    /// Takes any case, spacing and dashes, and letters that look alike. Throws a Refusal for a
    /// code that was mistyped.
    static Challenge read(const QString& code);
    QString code() const;
    /// The letters of a code, grouped and followed by their check. Other characters are dropped.
    static QString withCheck(const QString& letters);

    Rules rules;
    Fleet fleet;
    Level level = Level::Captain;
    bool personFirst = true;
    int shots = 0; ///< What the challenger took to sink the fleet; 0 if they did not.

    friend bool operator==(const Challenge&, const Challenge&) = default;
};

} // namespace seabattle
