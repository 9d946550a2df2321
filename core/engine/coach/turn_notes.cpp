#include "engine/coach/turn_notes.h"

#include "engine/deduction/proofs.h"
#include "engine/players/aim.h"

namespace seabattle::detail {

namespace {

constexpr int triesByRival = 4;

double meanWorthOf(Level rival, const Appraiser& appraiser, const DeducedBoard& deduced,
                   const Events& seen, int count) {
    Random random(0, seen.size());
    double total = 0;
    int shots = 0;
    // A salvo is several tries in itself, and Mate is slow to aim at bent ships.
    const bool slow = rival == Level::Mate && deduced.evidence.rules.shapes != Shapes::Straight;
    for (int tried = 0; tried < (slow ? 1 : triesByRival); tried += count) {
        const Cells cells = rival == Level::Mate    ? aimAsMate(deduced, count, random)
                            : rival == Level::Cadet ? aimAsCadet(deduced, count, random)
                                                    : aimAsCabinBoy(deduced, seen, count, random);
        for (const auto& worth : appraiser.of(cells).worth) {
            total += worth.value_or(0);
            shots += worth ? 1 : 0;
        }
    }
    return shots > 0 ? total / shots : 1;
}

/// The hits on ships that are surely afloat.
CellSet woundsIn(const DeducedBoard& deduced) {
    // Old hits tell nothing of where a ship that moves is now.
    if (deduced.hasUnplacedWrecks() || deduced.evidence.rules.relocation)
        return {};
    CellSet wounds = deduced.hits;
    for (const Cells& wreck : deduced.wrecks)
        wounds -= CellSet(wreck);
    return wounds;
}

/// The shots that a miss costs, for each part of a best shot's worth that it lacks. Where boats of
/// one cell hide, most of the sea must be fired at anyway. The bench_coach program checks both.
double priceOfPoorMiss(const Evidence& evidence) {
    for (int ship = 0; ship < countOf(evidence.rules.ships); ++ship) {
        if (evidence.tally.afloat[ship] && evidence.rules.ships[ship] == 1)
            return 0.42;
    }
    return 0.7;
}

Tip lossAt(Cell cell, double worth, const Cells& chosen, const Appraiser& appraiser,
           const DeducedBoard& deduced) {
    using enum Tip::Kind;
    const Evidence& evidence = deduced.evidence;
    // A shot out of order is not lost, if it serves the search.
    const double use = std::max(worth, appraiser.searchWorthOf(cell));
    const double cost = use > 0 ? priceOfPoorMiss(evidence) * (1 - use) : 1;
    const CellSet wounds = woundsIn(deduced);
    const bool wasted = worth == 0 && !evidence.rules.relocation &&
                        evidence.tally.submarinesAfloat == 0 && !hasPlaceThrough(evidence, cell);
    if (evidence.quiet.contains(cell))
        return {Unheeded, cell, {}, cost};
    const CellSet nearWounds = wounds.keepOut(Touching::None);
    if (nearWounds.contains(cell))
        return {WrongSide, cell, {}, cost};
    if (wasted && tooClose(deduced, PieceKind::Ship, cell))
        return {TooClose, cell, {}, cost};
    if (!wounds.empty() && (nearWounds & CellSet(chosen)).empty())
        return {LeftWounded, *wounds.nth(0), {}, cost};
    CellSet heard;
    for (const CellSet& ring : evidence.openRings())
        heard |= ring;
    if (!wasted && !heard.empty() && !heard.contains(cell) &&
        heard.contains(appraiser.of(chosen).captains.front()))
        return {Unheeded, cell, {}, cost};
    return {wasted ? NoRoom : Cramped, cell, {}, cost};
}

} // namespace

Cells chosenIn(const Turn& turn) {
    Cells cells;
    for (const Event& event : turn.events) {
        if (!weaponOf(turn.events.front()) && isFire(event) && !isDyingShot(event))
            std::ranges::copy(cellsOf(event), std::back_inserter(cells));
    }
    return cells;
}

Events eventsBefore(const std::vector<Turn>& turns, int turn, int board) {
    Events seen;
    for (int index = 0; index < turn; ++index)
        std::ranges::copy_if(turns[index].events, std::back_inserter(seen),
                             [board](const Event& event) { return boardOf(event) == board; });
    return seen;
}

TurnNotes::TurnNotes(const Appraiser& appraiser, const Events& seen, const Turn& turn, int index)
    : appraisal(appraiser.of(chosenIn(turn))) {
    const Cells chosen = chosenIn(turn);
    const DeducedBoard deduced(appraiser.evidence());
    for (int rival = 0; rival < countOf(rivals); ++rival)
        rivalsWorth[rival] = meanWorthOf(rivals[rival], appraiser, deduced, seen, countOf(chosen));

    int shot = 0;
    for (const Event& event : turn.events) {
        const Cells cells = isFire(event) && !isDyingShot(event) ? cellsOf(event) : Cells();
        // A salvo does not tell which of its shots missed, so they share the blame.
        const int missed = cells.empty() ? 0 : countOf(cells) - hitsIn(event);
        misses += missed;
        for (const Cell cell : cells) {
            const double worth = appraisal.worth[shot++].value_or(1);
            if (missed == 0 || worth >= gradeFloors[1])
                continue;
            Tip& loss = losses.emplace_back(lossAt(cell, worth, chosen, appraiser, deduced));
            loss.turns = {index};
            loss.shots *= 1.0 * missed / countOf(cells);
        }
    }
}

} // namespace seabattle::detail
