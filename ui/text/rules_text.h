#pragma once

#include "rules/rules.h"

#include <QCoreApplication>

namespace seabattle {

/// Any rule set in plain sentences.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    /// A paragraph for each topic.
    static QStringList paragraphs(const Rules& rules);
    /// The same, with the fleet on one line.
    static QStringList inBrief(const Rules& rules);
    /// The gist in a line or two.
    static QString brief(const Rules& rules);
    /// What must be known to lay out a fleet.
    static QString placing(const Rules& rules);
    /// What one weapon does.
    static QString of(Weapon weapon);
    /// The custom that keeps a last ship from being drawn in afterwards.
    static QString twoColours();

private:
    static QString fleet(const Rules& rules);
    static QString touching(const Rules& rules);
    static QString turn(const Rules& rules);
    static QString weapons(const Rules& rules);
    static QString report(const Rules& rules);
};

} // namespace seabattle
