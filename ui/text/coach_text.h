#pragma once

#include "engine/coach/fleet_rating.h"
#include "engine/coach/hint.h"
#include "engine/coach/review.h"
#include "record/labels.h"
#include <QCoreApplication>

namespace seabattle {

/// What the coach says.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    static QString percent(double chance, bool exact);
    static QString of(const Hint& hint, const Odds& odds, const Labels& labels);
    static QString of(Grade grade);
    static QString of(const Tip& tip, const Labels& labels);
    static QString costOf(const Tip& tip);
    /// For a debrief with no tip.
    static QString praiseOf(const Debrief& debrief);
    static QString of(FleetTip tip);
    /// Whether odds are exact or estimated.
    static QString kindOf(const Odds& odds);
    /// One turn's shots, judged. `odds` are those before it, once they are known.
    static QString verdict(const Review& review, int turn, const std::optional<Odds>& odds,
                           const Labels& labels);
    /// With one decimal, as the language writes it.
    static QString decimal(double number);

private:
    static QString cannotTell();
    static QString adviceOfWeapon(const Hint& hint, const Odds& odds, const Labels& labels);
    static QString verdictOnWeapon(Grade grade, const std::optional<WeaponAppraisal>& appraisal,
                                   const Labels& labels);
    static QString proofOf(const ReviewedShot& shot, const Labels& labels);
    static QString verdictOnSalvo(const std::vector<ReviewedShot>& shots, const Labels& labels);
};

} // namespace seabattle
