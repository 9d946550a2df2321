#include "engine/deduction/evidence.h"

#include "rules/fleet.h"
#include "rules/shapes.h"

namespace seabattle {

Sounding::Sounding(const Rules& rules, const Echo& heard, const CellSet& fired)
    : echo(heard),
      quiet(squareAround(rules, heard.cell, heard.distance - 1) - fired),
      ring(squareAround(rules, heard.cell, heard.distance) - fired - quiet) {}

Evidence::Evidence(Rules played, const Events& seen)
    : rules(std::move(played)), tally(rules), clues(rules.ships.size()) {
    for (const Event& event : seen)
        record(event);
    contradictory = contradictory || !tally.addsUp(rules) || contains(openRings(), CellSet()) ||
                    !(quiet & tally.disclosedShips).empty();
}

void Evidence::record(const Event& event) {
    if (!weaponOf(event) && !(CellSet(cellsOf(event)) & tally.fired).empty())
        contradictory = true;
    std::visit([this](const auto& told) { add(told); }, event);
    tally.record(rules, event);
}

void Evidence::barAll(const CellSet& cells, std::optional<int> except) {
    for (int ship = 0; ship < countOf(clues); ++ship) {
        if (ship != except)
            clues[ship].barred |= cells;
    }
}

void Evidence::barAroundMine(Cell cell) {
    barAll(CellSet({cell}).keepOut(touchingBetween(rules, PieceKind::Mine, PieceKind::Ship)));
}

void Evidence::add(const Shot& shot) {
    const CellSet cell(Cells{shot.cell});
    if ((tally.disclosedShips.contains(shot.cell) && !shot.scored()) ||
        (tally.disclosedMines.contains(shot.cell) && shot.result != Result::Mine) ||
        (quiet.contains(shot.cell) && shot.scored()))
        contradictory = true;
    if (!shot.struckShip()) {
        barAll(cell);
        if (shot.result == Result::Miss) {
            misses |= cell;
        } else if (shot.result == Result::Submarine) {
            submarines |= cell;
        } else {
            (shot.result == Result::Mine ? mines : minesweepers) |= cell;
            barAroundMine(shot.cell);
        }
        return;
    }
    hits |= cell;
    lastHit = shot.cell;
    if (rules.relocation) {
        soundings.clear();
        quiet = {};
    }
    const bool sunk = shot.result == Result::Sunk;
    const auto ship = sunk ? tally.shipSunkBy(rules, shot) : shot.ship;
    if (!ship || !tally.afloat[*ship]) {
        contradictory = contradictory || sunk || ship;
        return;
    }
    const CellSet told = cell | CellSet(shot.outline);
    clues[*ship].required |= told;
    barAll(told.keepOut(rules.touching), ship);
    if (sunk)
        clues[*ship].barred |= CellSet::wholeBoard(rules) - hits;
}

void Evidence::add(const Salvo& salvo) {
    const CellSet cells(salvo.cells);
    salvos.push_back(salvo);
    if (salvo.hits.empty())
        misses |= cells;
    for (int ship = 0; ship < countOf(clues); ++ship) {
        const auto count = static_cast<int>(std::ranges::count(salvo.hits, ship));
        if (count == 0)
            clues[ship].barred |= cells;
        else
            clues[ship].quotas.push_back({cells, count});
        if (contains(salvo.sunk, ship)) {
            clues[ship].barred |= unfired() - cells;
            contradictory = contradictory || count == 0 || !tally.afloat[ship];
        }
    }
}

void Evidence::add(const Disclosure& disclosure) {
    if (disclosure.mine)
        barAroundMine(disclosure.cell);
}

void Evidence::add(const Echo& echo) {
    quiet |= soundings.emplace_back(rules, echo, tally.fired).quiet;
    barAll(quiet);
}

std::vector<Sounding> Evidence::openSoundings() const {
    std::vector<Sounding> open = soundings;
    std::erase_if(
        open, [this](const Sounding& any) { return !(any.ring & (hits | submarines)).empty(); });
    return open;
}

std::vector<CellSet> Evidence::openRings() const {
    std::vector<CellSet> rings;
    for (const Sounding& sounding : openSoundings())
        rings.push_back(sounding.ring - tally.fired - quiet);
    return rings;
}

Evidence Evidence::withoutRings(const CellSet& emptied) const {
    Evidence plain = *this;
    plain.soundings.clear();
    plain.quiet |= emptied;
    plain.barAll(emptied);
    return plain;
}

CellSet Evidence::knownDecks() const {
    return tally.submarinesAfloat > 0 ? hits : hits | tally.disclosedShips;
}

int Evidence::hitsOn(int ship) const {
    int count = rules.relocation ? hits.size() : clues[ship].required.size();
    for (const ShipClues::Quota& quota : clues[ship].quotas)
        count += quota.hits;
    return count;
}

bool Evidence::allows(int ship, const Hull& hull) const {
    const ShipClues& clue = clues[ship];
    if (hull.meets(clue.barred) || hull.liesIn(tally.fired) == tally.afloat[ship])
        return false;
    if (!clue.required.empty() && hull.cellsIn(clue.required) != clue.required.size())
        return false;
    return std::ranges::all_of(clue.quotas, [&](const ShipClues::Quota& quota) {
        return hull.cellsIn(quota.cells) == quota.hits;
    });
}

} // namespace seabattle
