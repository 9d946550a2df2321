#pragma once

#include "rules/level.h"
#include <QCoreApplication>

namespace seabattle {

/// What one opponent says, in the current language.
struct Character {
    Q_DECLARE_TR_FUNCTIONS(Character)

public:
    static Character of(Level level);

    QString greeting;
    QString afterLosing; ///< With the next, the greeting after an earlier game together.
    QString afterWinning;
    QString winning;
    QString losing;
    QStringList sinking;
    QStringList sunk;
    QStringList hit;
};

} // namespace seabattle
