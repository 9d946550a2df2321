#include "rules/answers.h"

#include "rules/shapes.h"

namespace seabattle {

namespace {

bool isAfloat(const Tally& tally, int ship) {
    return ship >= 0 && ship < countOf(tally.afloat) && tally.afloat[ship];
}

bool isOutline(const Rules& rules, const Tally& tally, const Shot& shot) {
    if (rules.relocation)
        return shot.outline == Cells{shot.cell};
    const auto struck = [&](Cell cell) { return cell == shot.cell || tally.fired.contains(cell); };
    return contains(shot.outline, shot.cell) && std::ranges::is_sorted(shot.outline) &&
           std::ranges::all_of(shot.outline, struck) && isShape(shot.outline, rules.shapes) &&
           tally.shipSunkBy(rules, shot);
}

bool fits(const Rules& rules, const Tally& tally, const Shot& shot) {
    const bool sunk = shot.result == Result::Sunk;
    const bool named = rules.report == Report::Named ? shot.struckShip()
                                                     : rules.report == Report::SunkNamed && sunk;
    if (shot.ship.has_value() != named || (named && !isAfloat(tally, *shot.ship)))
        return false;
    return rules.report == Report::Outline && sunk ? isOutline(rules, tally, shot)
                                                   : shot.outline.empty();
}

bool fits(const Tally& tally, const Salvo& salvo) {
    return salvo.hits.size() <= salvo.cells.size() && std::ranges::is_sorted(salvo.hits) &&
           std::ranges::all_of(salvo.hits, [&](int ship) { return isAfloat(tally, ship); }) &&
           std::ranges::adjacent_find(salvo.sunk, std::greater_equal()) == salvo.sunk.end() &&
           std::ranges::includes(salvo.hits, salvo.sunk);
}

} // namespace

bool isWellFormedAnswer(const Rules& rules, Tally tally, const Decision& asked,
                        const Events& answer) {
    const bool asWhole = rules.report == Report::Summary;
    const bool listens = asked.weapon == Weapon::Sonar;
    if (answer.empty() || answer.size() > (asWhole ? 1 : asked.called.size()))
        return false;
    for (int i = 0; i < countOf(answer); ++i) {
        const bool replies = match(
            answer[i],
            [&](const Shot& shot) {
                const bool stopped = asked.weapon && stopsAfter(*asked.weapon, shot.result) &&
                                     i + 1 < countOf(answer);
                return !asWhole && !listens && !stopped && shot.cell == asked.called[i] &&
                       shot.dying == asked.dying && fits(rules, tally, shot);
            },
            [&](const Salvo& salvo) {
                return asWhole && salvo.cells == inReadingOrder(asked.called) && fits(tally, salvo);
            },
            [&](const Echo& echo) {
                return listens && echo.cell == asked.called[i] && echo.distance >= 0 &&
                       echo.distance <= farthestFrom(rules, echo.cell);
            },
            [](const Disclosure&) { return false; }, [](const Launch&) { return false; });
        if (!replies || boardOf(answer[i]) != asked.player || tally.defeated())
            return false;
        tally.record(rules, answer[i]);
        if (!tally.addsUp(rules))
            return false;
    }
    return true;
}

} // namespace seabattle
