#include "text/coach_text.h"

#include "text/names.h"
#include <QLocale>

namespace seabattle {

QString CoachText::decimal(double number) {
    return QLocale().toString(number, 'f', 1);
}

QString CoachText::percent(double chance, bool exact) {
    const double rounded = std::min(std::round(100 * chance), chance < 1 ? 99.0 : 100.0);
    return chance > 0 && rounded < 1 ? "<1%" : (exact ? "" : "≈") + QString::number(rounded) + '%';
}

QString CoachText::cannotTell() {
    return tr("The chances here are too hard to work out.");
}

QString CoachText::adviceOfWeapon(const Hint& hint, const Odds& odds, const Labels& labels) {
    const QString aim = Names::ofAim(hint.cells, labels);
    if (hint.weapon == Weapon::Bomb)
        //: %1 is a cell, such as B7.
        return tr("Drop a bomb on %1: in one move it tries %n cell(s) where a ship can be.",
                  nullptr, hint.lit.size())
            .arg(aim);
    if (hint.weapon == Weapon::Torpedo)
        //: %1 is where it starts and ends, such as A5→J5.
        return tr("Send a torpedo %1: its way has %n cell(s) where a ship can be.", nullptr,
                  hint.lit.size())
            .arg(aim);
    if (!odds.believable())
        //: %1 is a cell, such as B7.
        return tr("Use a sonar at %1: it will tell you more than a shot.").arg(aim);
    //: %1 is a cell, such as B7. %2 is a percentage.
    return tr("Use a sonar at %1: it will tell you more than a shot, whose best chance is %2.")
        .arg(aim, percent(hint.bestShot, odds.layouts.has_value()));
}

QString CoachText::of(const Hint& hint, const Odds& odds, const Labels& labels) {
    if (hint.weapon)
        return adviceOfWeapon(hint, odds, labels);
    const QString cell = hint.cells.empty() ? QString() : labels.name(hint.cells.front());
    if (!odds.believable() && hint.reason != Hint::Reason::Certain)
        return hint.reason == Hint::Reason::Salvo
                   ? tr("Try the cells in green frames.")
                   : /*: %1 is a cell, such as B7. */ tr("Try %1.").arg(cell);
    const QString chance = percent(hint.expectedHits, odds.layouts.has_value());
    switch (hint.reason) {
        //: %1 is a cell, such as B7.
    case Hint::Reason::Certain: return tr("Fire at %1: a ship must be there.").arg(cell);
    case Hint::Reason::Wounded:
        //: %1 is a cell, such as B7. %2 is a percentage.
        return tr("Try %1: the rest of the ship that you hit may be there (%2 chance).")
            .arg(cell, chance);
    case Hint::Reason::Diagonals:
        //: %1 is a cell, such as B7. %2 is a percentage.
        return tr("Try %1: firing along these slanting lines must find a ship of %n cell(s) (%2 chance).",
                  nullptr, hint.decks)
            .arg(cell, chance);
    case Hint::Reason::Roomy:
        if (hint.lit.empty())
            //: %1 is a cell, such as B7. %2 is a percentage.
            return tr("Try %1 (%2 chance).").arg(cell, chance);
        //: %1 is a cell, such as B7. %2 is a percentage.
        return tr("Try %1: a ship has room there, along the bright cells (%2 chance).")
            .arg(cell, chance);
    case Hint::Reason::Heard:
        //: %1 is a cell, such as B7. %2 is a percentage.
        return tr("Try %1: the sonar heard a ship on this ring (%2 chance).").arg(cell, chance);
    case Hint::Reason::Weapon:
    case Hint::Reason::Salvo: break;
    }
    //: %1 is a number, such as 1.5.
    return tr("Try the cells in green frames. Hits that you can expect: %1.")
        .arg(decimal(hint.expectedHits));
}

QString CoachText::of(Grade grade) {
    return std::array{
        tr("No choice"),    tr("Excellent"), tr("Good"),
        tr("Not the best"), tr("A mistake"), tr("A wasted shot")}[static_cast<int>(grade)];
}

QString CoachText::of(const Tip& tip, const Labels& labels) {
    const QString cell = labels.name(tip.cell);
    switch (tip.kind) {
    case Tip::Kind::LeftWounded:
        //: %1 is a cell, such as B7.
        return tr("After a hit, finish that ship. You left the one at %1.").arg(cell);
    case Tip::Kind::WrongSide:
        //: %1 is a cell, such as B7.
        return tr("After a hit, think which way the ship can lie. There were better cells than %1.")
            .arg(cell);
    case Tip::Kind::TooClose:
        //: %1 is a cell, such as B7.
        return tr("Skip the cells where a ship would touch another. %1 had to be empty.").arg(cell);
    case Tip::Kind::NoRoom:
        //: %1 is a cell, such as B7.
        return tr("Skip the small gaps. No ship that was left could fit at %1.").arg(cell);
    case Tip::Kind::Placement:
        return tr("Your fleet was too easy to find. Next time, try “Rate my fleet”.");
    case Tip::Kind::Unheeded:
        //: %1 is a cell, such as B7.
        return tr("After a sonar, fire along its green ring. There were better cells than %1.")
            .arg(cell);
    case Tip::Kind::Cramped: break;
    }
    //: %1 is a cell, such as B7.
    return tr("Fire where the ships have the most room. There were better cells than %1.")
        .arg(cell);
}

QString CoachText::costOf(const Tip& tip) {
    const int shots = std::max(qRound(tip.shots), 1);
    return tip.kind == Tip::Kind::Placement
               ? tr("A random fleet would last about %n shot(s) longer.", nullptr, shots)
               : tr("Misses like that cost you about %n shot(s).", nullptr, shots);
}

QString CoachText::praiseOf(const Debrief& debrief) {
    if (!debrief.stars)
        return tr("Stars are for a whole game, with enough shots to judge by.");
    return debrief.stars == 3
               ? tr("You made no costly mistake. Well played!")
               : tr("You made no costly mistake. Stars are for choosing the very best cells, and not for luck.");
}

QString CoachText::of(FleetTip tip) {
    switch (tip) {
    case FleetTip::NewPlaces:
        return tr("Admiral has seen your ships in these places before. Find new ones.");
    case FleetTip::Pack:
        return tr(
            "Put your long ships close together in one corner. Then your boats have more sea to hide in.");
    case FleetTip::ToEdges:
        return tr("The middle is searched first. Move more ships to the edges.");
    case FleetTip::OffEdges:
        return tr("So many ships along the edges are easy to guess. Move them inwards.");
    case FleetTip::Apart: break;
    }
    return tr("Ships that touch are found together. Leave water between them.");
}

QString CoachText::kindOf(const Odds& odds) {
    if (!odds.believable())
        return cannotTell();
    return odds.layouts ? tr("Exact chances, out of 100.") : tr("Rough chances, out of 100.");
}

QString CoachText::proofOf(const ReviewedShot& shot, const Labels& labels) {
    const QString cell = labels.name(shot.cell);
    switch (shot.proof.reason) {
    case Emptiness::Reason::KnownMine:
        //: %1 is a cell, such as B7.
        return tr("No ship could be at %1: you had been shown a mine there.").arg(cell);
    case Emptiness::Reason::TooClose:
        //: %1 and %2 are cells, such as B7.
        return tr("No ship could be at %1: it would touch what is at %2.")
            .arg(cell, labels.name(shot.proof.other));
    case Emptiness::Reason::NoRoom:
        //: %1 is a cell, such as B7.
        return tr("No ship could be at %1: the gap was too small.").arg(cell);
    case Emptiness::Reason::Quiet:
        //: %1 and %2 are cells, such as B7.
        return tr("No ship could be at %1: the sonar at %2 heard nothing so near.")
            .arg(cell, labels.name(shot.proof.other));
    case Emptiness::Reason::NoLayout: break;
    }
    //: %1 is a cell, such as B7.
    return tr("No ship could be at %1: then the other ships would not fit.").arg(cell);
}

QString CoachText::verdictOnSalvo(const std::vector<ReviewedShot>& shots, const Labels& labels) {
    double expected = 0;
    QStringList weak;
    for (const ReviewedShot& shot : shots) {
        expected += shot.chance;
        if (shot.grade >= Grade::Doubtful)
            weak << labels.name(shot.cell);
    }
    //: %1 is a number, such as 1.5.
    const QString hits = tr("Hits to expect: %1.").arg(decimal(expected));
    const bool believable = std::ranges::all_of(shots, &ReviewedShot::believable);
    QString total = believable ? hits : cannotTell();
    if (const auto blunder = std::ranges::find(shots, Grade::Blunder, &ReviewedShot::grade);
        blunder != shots.end())
        return total + ' ' + proofOf(*blunder, labels);
    if (weak.isEmpty() && !believable)
        return total;
    if (weak.size() > 6)
        weak = weak.first(6) << "…";
    return total + ' ' +
           (weak.isEmpty()
                ? tr("Every shot was well chosen.")
                : /*: %1 is a list of cells. */ tr(
                      "The weakest shots: %1. Captain would have fired at the green frames.")
                      .arg(weak.join(", ")));
}

QString CoachText::verdictOnWeapon(Grade grade, const std::optional<WeaponAppraisal>& appraisal,
                                   const Labels& labels) {
    if (!appraisal)
        return cannotTell();
    QString why = grade <= Grade::Good
                      ? tr("This weapon was well spent.")
                      : tr("A better time or place would have made more of this weapon.");
    if (appraisal->tooSoon)
        why = tr("Captain would have kept this weapon for later.");
    else if (!appraisal->better.empty())
        //: %1 is a cell, or where a torpedo starts and ends.
        why = tr("Captain would have aimed it better: %1.")
                  .arg(Names::ofAim(appraisal->better, labels));
    return tr("%1. %2").arg(of(grade), why);
}

QString CoachText::verdict(const Review& review, int turn, const std::optional<Odds>& odds,
                           const Labels& labels) {
    const std::vector<ReviewedShot> shots = review.shotsOf(turn);
    if (shots.size() != 1)
        return shots.empty() ? QString() : verdictOnSalvo(shots, labels);
    const ReviewedShot& shot = shots.front();
    if (shot.weapon)
        return verdictOnWeapon(shot.grade, review.turns[turn].weapon, labels);
    if (shot.grade == Grade::Blunder)
        //: %1 is a grade, such as "Good". %2 is a whole sentence.
        return tr("%1. %2").arg(of(shot.grade), proofOf(shot, labels));
    if (!shot.believable)
        return shot.grade == Grade::Forced ? cannotTell()
                                           : tr("%1. %2").arg(of(shot.grade), cannotTell());
    // Two estimates differ a little, and the words must agree with the board.
    const bool shown = odds && odds->believable();
    const double ownChance = shown ? odds->chance[shot.cell] : shot.chance;
    QString text = tr("%1. %2").arg(
        //: %1 is a cell, such as B7. %2 is a percentage.
        of(shot.grade),
        tr("The chance at %1 was %2.").arg(labels.name(shot.cell), percent(ownChance, shot.exact)));
    const Cell captains = review.turns[turn].captains.front();
    if (shot.grade >= Grade::Doubtful && shown)
        //: %1 is a cell, such as B7. %2 is a percentage.
        text += ' ' + tr("Captain would have fired at %1 (%2).")
                          .arg(labels.name(captains),
                               percent(odds->chance[captains], odds->layouts.has_value()));
    const auto muchLikelier = [&](double chance) {
        return chance < 1 && chance > 1.15 * ownChance;
    };
    if (shot.grade == Grade::Best && shown &&
        std::ranges::any_of(odds->chance.values(), muchLikelier))
        text += ' ' + tr("Other cells were likelier, but this one does more for the search.");
    return text;
}

} // namespace seabattle
