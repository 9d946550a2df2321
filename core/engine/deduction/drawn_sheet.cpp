#include "engine/deduction/drawn_sheet.h"

#include "engine/deduction/paper_answers.h"
#include "engine/deduction/sheet_cutter.h"
#include "rules/inspection.h"
#include "rules/piece_faults.h"

namespace seabattle {

namespace {

constexpr int cuttingWork = 1'500'000;

/// What is painted on a sheet, and what is known of it.
struct Painting {
    const Rules& rules;
    const Events& answers;
    const std::vector<Cells>& joined;
    CellSet decks;
    Fleet smallPieces;

    Fleet with(const std::vector<Cells>& ships) const {
        Fleet fleet = smallPieces;
        fleet.ships = ships;
        return fleet;
    }
    int falseAnswersOf(const Fleet& fleet) const {
        const int owner = answers.empty() ? 0 : boardOf(answers.front());
        return countOf(Inspection(rules, owner, fleet, answers).falseAnswers);
    }
    /// Whether an answer is false however the decks are joined.
    bool beliesAnswers() const {
        CellSet unhit = decks | CellSet(smallPieces.submarines);
        for (const Event& answer : answers) {
            const Shot* shot = shotOf(answer);
            const int struck = shot != nullptr && !shot->struckShip() ? 0 : hitsIn(answer);
            const CellSet fired(isFire(answer) ? cellsOf(answer) : Cells());
            const auto* echo = std::get_if<Echo>(&answer);
            if ((fired & decks).size() != struck ||
                (echo != nullptr && !Sounding(rules, *echo, {}).holdsFor(unhit)))
                return true;
            unhit -= fired;
        }
        return false;
    }
};

/// A legal fleet in which as few ships as possible disagree with the answers.
std::optional<Fleet> legalFleetIn(const Painting& painting, bool& sure) {
    const Evidence evidence(painting.rules, painting.answers);
    detail::SheetCutter cutter(evidence, painting.joined);
    std::optional<Fleet> best;
    int fewest = 0;
    bool mayBeHonest = false;
    for (const int misfits : {0, 1, 2, limits::maxShips}) {
        const bool searched =
            cutter.cut(painting.decks, misfits, cuttingWork, [&](const std::vector<Cells>& ships) {
                const Fleet fleet = numberedAsAnswered(evidence, painting.with(ships));
                if (const int faults = painting.falseAnswersOf(fleet); !best || faults < fewest) {
                    best = fleet;
                    fewest = faults;
                }
                return misfits == 0 || fewest <= std::min(misfits, 2);
            });
        mayBeHonest = mayBeHonest || (misfits == 0 && !searched && !painting.beliesAnswers());
        sure = best ? fewest == 0 || !mayBeHonest : searched;
        if (best)
            break;
    }
    return best;
}

/// Where ships may touch, a wrong number of decks is put down to one ship: one of another length,
/// or else one too many or too few.
std::optional<std::vector<Cells>> shipsWithOneWrong(const Painting& painting) {
    const std::vector<int>& lengths = painting.rules.ships;
    const int surplus = painting.decks.size() - painting.rules.decks();
    std::vector<std::vector<int>> fleets;
    for (const int length : std::set(lengths.begin(), lengths.end())) {
        std::vector<int>& changed = fleets.emplace_back(lengths);
        *std::ranges::find(changed, length) += surplus;
        std::erase(changed, 0);
    }
    fleets.emplace_back(lengths).push_back(surplus);

    std::optional<std::vector<Cells>> found;
    for (Rules rules = painting.rules; const std::vector<int>& fleet : fleets) {
        rules.ships = fleet;
        if (!found && std::ranges::all_of(fleet, [](int length) {
                return length > 0 && length <= limits::maxDecks;
            }))
            detail::SheetCutter({rules, {}}, painting.joined)
                .cut(painting.decks, 0, cuttingWork / 10, [&](const std::vector<Cells>& ships) {
                    found = ships;
                    return true;
                });
    }
    return found;
}

/// The decks that are joined to the first, as far as the longest ship that any rules allow.
Cells firstShipIn(const CellSet& decks, Shapes shapes) {
    Cells ship{*decks.nth(0)};
    const Touching apart = shapes == Shapes::Free ? Touching::None : Touching::Corners;
    while (countOf(ship) < limits::maxDecks) {
        const auto next = ((CellSet(ship).keepOut(apart) & decks) - CellSet(ship)).nth(0);
        if (!next)
            break;
        ship.push_back(*next);
    }
    return inReadingOrder(ship);
}

std::vector<Cells> shipsAsJoined(const Painting& painting) {
    std::vector<Cells> ships = painting.joined;
    CellSet decks = painting.decks;
    for (const Cells& ship : ships)
        decks -= CellSet(ship);
    while (!decks.empty())
        decks -= CellSet(ships.emplace_back(firstShipIn(decks, painting.rules.shapes)));
    return ships;
}

/// Each takes the place of a ship of its length. The others follow, and a missing one stays empty.
std::vector<Cells> inPlacesOf(const Rules& rules, const std::vector<Cells>& drawn) {
    std::vector<Cells> ships(rules.ships.size());
    for (const Cells& ship : drawn) {
        int place = 0;
        while (place < countOf(rules.ships) &&
               (rules.ships[place] != countOf(ship) || !ships[place].empty()))
            ++place;
        if (place < countOf(rules.ships))
            ships[place] = inReadingOrder(ship);
        else
            ships.push_back(inReadingOrder(ship));
    }
    return ships;
}

} // namespace

DrawnSheet sheetOf(const Fleet& fleet) {
    DrawnSheet sheet;
    for (const Piece& piece : toLayout(fleet)) {
        for (const Cell cell : piece.cells)
            sheet[cell] = piece.kind;
    }
    return sheet;
}

SheetReading readSheet(const DrawnSheet& sheet, const Rules& rules, const Events& answers,
                       const std::vector<Cells>& joined) {
    Painting painting{rules, answers, joined};
    Layout smallPieces;
    for (const auto& [cell, kind] : sheet) {
        if (kind == PieceKind::Ship)
            painting.decks.insert(cell);
        else
            smallPieces.push_back({kind, 1, {cell}});
    }
    painting.smallPieces = toFleet(smallPieces);

    bool sure = true;
    std::vector<Cells> ships = shipsAsJoined(painting);
    if (painting.decks.size() == rules.decks()) {
        if (const auto legal = legalFleetIn(painting, sure))
            return {*legal, sure};
    } else if (rules.touching != Touching::None &&
               pieceFaultsOf(rules, toLayout(painting.with(ships))).size() > 1) {
        ships = shipsWithOneWrong(painting).value_or(ships);
    }
    return {numberedAsAnswered(Evidence(rules, answers), painting.with(inPlacesOf(rules, ships))),
            sure};
}

Fleet fleetOn(const DrawnSheet& sheet, const Rules& rules, const Events& answers) {
    return readSheet(sheet, rules, answers).fleet;
}

} // namespace seabattle
