#pragma once

#include "record/json.h"

namespace seabattle {

/// Rules under the players' own name, and their file. Every failure is a Refusal.
struct RuleSet {
    Q_DECLARE_TR_FUNCTIONS(RuleSet)

public:
    static constexpr int version = 1;

    /// Also takes the rules out of a saved game, or a bare Rules value.
    static RuleSet read(const QByteArray& text);
    QByteArray write() const;

    QString name; ///< Empty for a preset or a ready-made variant.
    Rules rules;

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

} // namespace seabattle
