#include "engine/deduction/paper_answers.h"

#include "engine/deduction/deduced_board.h"
#include "engine/deduction/proofs.h"
#include "engine/deduction/ship_candidates.h"
#include "engine/odds/dutchman.h"
#include "engine/odds/odds.h"
#include "rules/shapes.h"

namespace seabattle {

namespace {

using Reason = Objection::Reason;

Events followedBy(Events seen, const Event& event) {
    seen.push_back(event);
    return seen;
}

bool mayFollow(const Rules& rules, const Events& seen, const Event& answer) {
    const auto* shot = shotOf(answer);
    if (rules.relocation && shot != nullptr && shot->struckShip() &&
        !dutchmanWaters(Evidence(rules, seen)).contains(shot->cell))
        return false;
    return mayBeConsistent(rules, followedBy(seen, answer));
}

std::optional<PieceKind> pieceClaimedBy(const Event& answer, const Tally& tally) {
    using Claim = std::optional<PieceKind>;
    return match(
        answer,
        [](const Shot& shot) -> Claim {
            if (shot.result == Result::Miss || shot.result == Result::Submarine)
                return {};
            return shot.struckShip() ? PieceKind::Ship : PieceKind::Mine;
        },
        [](const Salvo&) { return Claim(); }, [](const Echo&) { return Claim(); },
        [](const Launch&) { return Claim(); },
        [&](const Disclosure& shown) -> Claim {
            if (shown.mine)
                return PieceKind::Mine;
            return tally.submarinesAfloat > 0 ? PieceKind::Submarine : PieceKind::Ship;
        });
}

bool couldSink(const Rules& rules, const Events& seen, Shot shot) {
    shot.result = Result::Sunk;
    if (rules.report == Report::Outline)
        return !possibleOutlines(rules, seen, shot).empty();
    const std::optional<int> named = shot.ship;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        shot.ship = ship;
        if (named.value_or(ship) == ship && mayFollow(rules, seen, shot))
            return true;
    }
    return false;
}

std::optional<Objection> objectToShot(const Events& seen, const Evidence& before,
                                      const Shot& shot) {
    const Rules& rules = before.rules;
    if ((before.tally.disclosedShips.contains(shot.cell) && !shot.scored()) ||
        (before.tally.disclosedMines.contains(shot.cell) && shot.result != Result::Mine))
        return Objection{Reason::Disclosed, shot.cell};
    if (shot.result == Result::Hit && couldSink(rules, seen, shot))
        return Objection{Reason::MustSink, shot.cell};
    if (shot.result == Result::Sunk) {
        const Shot hit{.cell = shot.cell,
                       .result = Result::Hit,
                       .ship = rules.report == Report::Named ? shot.ship : std::nullopt};
        if (mayFollow(rules, seen, hit) && !couldSink(rules, seen, shot))
            return Objection{Reason::NotSunkYet, shot.cell};
    }
    return {};
}

std::optional<Objection> objectForSonars(const Evidence& before, const Event& answer) {
    if (weaponOf(answer))
        return Objection{Reason::BadEcho, cellsOf(answer).front()};
    const Cell cell = cellsOf(answer).front();
    if (const auto sonar = sonarThatCleared(before, cell); sonar && hitsIn(answer) > 0)
        return Objection{Reason::Sonar, *sonar};
    for (const Sounding& sounding : before.openSoundings()) {
        if (sounding.ring - before.tally.fired - before.quiet == CellSet({cell}) &&
            isFire(answer) && hitsIn(answer) == 0)
            return Objection{Reason::Sonar, sounding.echo.cell};
    }
    return {};
}

Objection objectToFleet(const Evidence& after) {
    if (after.rules.relocation)
        return {after.soundings.empty() ? Reason::NoRoom : Reason::NoLayout};
    for (const Cell deck : openHits(after).cells()) {
        if (!hasPlaceThrough(after, deck))
            return {Reason::Stranded, deck};
    }
    const ShipCandidates candidates(after);
    for (int ship = 0; ship < countOf(after.clues); ++ship) {
        if (candidates.of(ship) && candidates.of(ship)->empty())
            return {.reason = Reason::NoRoom, .ship = ship};
    }
    return {};
}

/// Gives `hull` a name that its answers allow, moving others on to theirs if it must.
bool giveName(const Evidence& evidence, const Fleet& fleet, int hull, std::vector<int>& hullNamed,
              std::vector<bool>& tried) {
    const Cells& cells = fleet.ships[hull];
    for (int ship = 0; ship < countOf(hullNamed); ++ship) {
        if (tried[ship] || countOf(cells) != evidence.rules.ships[ship] ||
            !evidence.allows(ship, Hull(cells)))
            continue;
        tried[ship] = true;
        if (hullNamed[ship] < 0 || giveName(evidence, fleet, hullNamed[ship], hullNamed, tried)) {
            hullNamed[ship] = hull;
            return true;
        }
    }
    return false;
}

} // namespace

CellSet openHits(const Evidence& evidence) {
    CellSet open = evidence.hits;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (!evidence.tally.afloat[ship])
            open -= evidence.clues[ship].required;
    }
    return open;
}

std::optional<Objection> objectionTo(const Rules& rules, const Events& seen, const Event& answer) {
    if (mayFollow(rules, seen, answer))
        return {};
    const DeducedBoard before(rules, seen);
    if (const auto objection = objectForSonars(before.evidence, answer))
        return objection;
    if (const auto kind = pieceClaimedBy(answer, before.evidence.tally);
        kind && !rules.relocation) {
        if (const auto other = tooClose(before, *kind, cellsOf(answer).front()))
            return Objection{Reason::TooClose, *other};
    }
    if (const auto* shot = shotOf(answer)) {
        if (const auto objection = objectToShot(seen, before.evidence, *shot))
            return objection;
    }
    return objectToFleet(Evidence(rules, followedBy(seen, answer)));
}

std::vector<Cells> possibleOutlines(const Rules& rules, const Events& seen, Shot shot) {
    const Evidence evidence(rules, seen);
    const CellSet wounds =
        (openHits(evidence) | CellSet({shot.cell})).joinedTo(shot.cell, rules.shapes);
    const int longest = rules.relocation ? 1 : std::min(wounds.size(), limits::maxDecks);
    shot.result = Result::Sunk;
    std::vector<Cells> outlines;
    for (int decks = longest; decks > 0; --decks) {
        for (const Hull& shape : shapesOf(decks, rules.shapes)) {
            for (int i = 0; i < decks && outlines.size() < 2; ++i) {
                const Hull hull = shape.at(shot.cell - shape.nthCell(i));
                if (!hull.onBoard(rules) || hull.cellsIn(wounds) < decks)
                    continue;
                shot.outline = hull.cells();
                if (mayFollow(rules, seen, shot))
                    outlines.push_back(shot.outline);
            }
        }
    }
    return outlines;
}

Fleet numberedAsAnswered(const Evidence& evidence, const Fleet& fleet) {
    const std::vector<int>& lengths = evidence.rules.ships;
    if (evidence.rules.report == Report::Outline || fleet.ships.size() != lengths.size())
        return fleet;
    std::vector hullNamed(lengths.size(), -1);
    for (int hull = 0; hull < countOf(lengths); ++hull) {
        std::vector tried(lengths.size(), false);
        if (countOf(fleet.ships[hull]) == lengths[hull])
            giveName(evidence, fleet, hull, hullNamed, tried);
    }
    // The rest take the names that are left among ships of their length.
    Fleet numbered = fleet;
    for (int ship = 0; ship < countOf(lengths); ++ship) {
        for (int hull = 0; hullNamed[ship] < 0; ++hull) {
            if (lengths[hull] == lengths[ship] && !contains(hullNamed, hull))
                hullNamed[ship] = hull;
        }
        numbered.ships[ship] = fleet.ships[hullNamed[ship]];
    }
    return numbered;
}

} // namespace seabattle
