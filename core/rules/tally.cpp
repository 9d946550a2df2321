#include "rules/tally.h"

namespace seabattle {

Tally::Tally(const Rules& rules)
    : afloat(rules.ships.size(), true),
      decksAfloat(rules.decks()),
      submarinesAfloat(rules.submarines),
      minesUnspent(rules.mines),
      minesweepersUnspent(rules.minesweepers),
      weaponsLeft(Stock::of(rules)) {}

void Tally::record(const Rules& rules, const Event& event) {
    match(
        event,
        [&](const Shot& shot) {
            fired.insert(shot.cell);
            disclosedShips.erase(shot.cell);
            disclosedMines.erase(shot.cell);
            decksAfloat -= shot.struckShip() ? 1 : 0;
            submarinesAfloat -= shot.result == Result::Submarine ? 1 : 0;
            minesUnspent -= shot.result == Result::Mine ? 1 : 0;
            minesweepersUnspent -= shot.result == Result::Minesweeper ? 1 : 0;
            if (const auto ship = shipSunkBy(rules, shot))
                afloat[*ship] = false;
        },
        [&](const Salvo& salvo) {
            fired |= CellSet(salvo.cells);
            decksAfloat -= countOf(salvo.hits);
            for (const int ship : salvo.sunk)
                afloat[ship] = false;
        },
        [&](const Disclosure& shown) {
            (shown.mine ? disclosedMines : disclosedShips).insert(shown.cell);
        },
        [&](const Echo&) { --weaponsLeft[Weapon::Sonar]; },
        [&](const Launch& launch) { --weaponsLeft[launch.weapon]; });
}

std::optional<int> Tally::shipSunkBy(const Rules& rules, const Shot& shot) const {
    if (shot.result != Result::Sunk)
        return {};
    if (shot.ship)
        return shot.ship;
    for (int ship = 0; ship < countOf(afloat); ++ship) {
        if (afloat[ship] && (rules.relocation || rules.ships[ship] == countOf(shot.outline)))
            return ship;
    }
    return {};
}

int Tally::firepower(const Rules& rules) const {
    if (rules.shotRule == ShotRule::Fixed)
        return rules.shots;
    int shots = 0;
    for (int ship = 0; ship < countOf(afloat); ++ship) {
        if (afloat[ship])
            shots += rules.gunsOf(rules.ships[ship]);
    }
    return shots;
}

bool Tally::canDisclose(bool mine) const {
    return mine ? minesUnspent > disclosedMines.size()
                : decksAfloat + submarinesAfloat > disclosedShips.size();
}

bool Tally::addsUp(const Rules& rules) const {
    const int disclosedDecks = disclosedShips.size() - submarinesAfloat;
    return std::ranges::min(weaponsLeft.counts) >= 0 && submarinesAfloat >= 0 &&
           minesweepersUnspent >= 0 && minesUnspent >= disclosedMines.size() &&
           decksAfloat >= std::max(disclosedDecks, 0) &&
           (decksAfloat > 0) == contains(afloat, true) &&
           decksAfloat + submarinesAfloat + minesUnspent + minesweepersUnspent <=
               rules.area() - fired.size();
}

} // namespace seabattle
