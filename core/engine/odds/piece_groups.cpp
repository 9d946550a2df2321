#include "engine/odds/piece_groups.h"

#include "rules/shapes.h"

namespace seabattle {
namespace {

constexpr int mostPlacesThrough = 20'000;
/// Of all the places that are grown through cells, for ships with too many to list everywhere.
constexpr int mostPlacesGrown = 400'000;
/// The tries that show how many of the numbers are places.
constexpr int firstTries = 10'000;

PieceGroups::Choices choicesAmong(ShipCandidates::Places places, int numbers) {
    if (!places)
        return {.size = numbers};
    const int size = countOf(*places);
    return {.listed = std::make_shared<std::vector<Hull>>(std::move(*places)), .size = size};
}

} // namespace

PieceGroups::PieceGroups(const Evidence& seen, const ShipCandidates& candidates)
    : evidence(seen),
      known(seen.hits | seen.tally.disclosedShips),
      m_board(CellSet::wholeBoard(seen.rules).cells()),
      m_listingsLeft(mostPlacesGrown) {
    const Tally& tally = evidence.tally;
    addShips(candidates);
    addRings(candidates);
    addSmallPieces(PieceKind::Mine, evidence.mines | tally.disclosedMines,
                   tally.minesUnspent - tally.disclosedMines.size());
    addSmallPieces(PieceKind::Minesweeper, evidence.minesweepers, tally.minesweepersUnspent);
    addSmallPieces(PieceKind::Submarine, evidence.submarines, tally.submarinesAfloat);
    std::ranges::stable_sort(groups, {}, [](const Group& group) {
        return std::pair(group.kind != PieceKind::Ship, group.anywhere.size);
    });
    for (int group = 0; group < countOf(groups); ++group)
        groups[group].anywhere.group = group;
}

void PieceGroups::addShips(const ShipCandidates& candidates) {
    const Rules& rules = evidence.rules;
    const auto& afloat = evidence.tally.afloat;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        const auto twin = std::ranges::find_if(groups, [&](const Group& group) {
            return rules.report == Report::Outline && afloat[ship] && afloat[group.ship] &&
                   rules.ships[ship] == rules.ships[group.ship];
        });
        const auto shapes = shapesOf(rules.ships[ship], rules.shapes);
        if (twin != groups.end())
            ++twin->count;
        else
            groups.push_back(
                {PieceKind::Ship, ship, 1, shapes,
                 choicesAmong(candidates.of(ship), countOf(shapes) * rules.area()),
                 Occupancy::allBut(CellSet::wholeBoard(rules) - evidence.clues[ship].barred)});
    }
}

void PieceGroups::addRings(const ShipCandidates& candidates) {
    std::vector<CellSet> open = evidence.openRings();
    if (open.empty())
        return;
    const CellSet possible = candidates.reachOfTargets();
    for (CellSet& ring : open)
        ring &= possible;
    std::ranges::stable_sort(open, {}, &CellSet::size);
    for (const CellSet& ring : open) {
        if (std::ranges::none_of(rings,
                                 [&](const CellSet& smaller) { return (smaller - ring).empty(); }))
            rings.push_back(ring);
    }
}

void PieceGroups::addSmallPieces(PieceKind kind, const CellSet& cells, int hidden) {
    for (const Cell cell : cells.cells())
        found.push_back({kind, 1, {cell}});
    const Rules& rules = evidence.rules;
    const auto shapes = shapesOf(1, Shapes::Straight);
    const CellSet barred =
        evidence.tally.fired | (kind == PieceKind::Submarine ? evidence.quiet : CellSet());
    if (hidden > 0)
        groups.push_back({kind, 0, hidden, shapes,
                          choicesAmong(placesFor(shapes, rules, barred, rules.area()), 0),
                          Occupancy::allBut(CellSet::wholeBoard(rules) - barred)});
}

PieceGroups::Choices& PieceGroups::choicesThrough(int group, Cell cell) {
    Group& own = groups[group];
    const auto [entry, added] = own.through.try_emplace(cell);
    Choices& choices = entry->second;
    if (added) {
        choices = choicesAmong(listThrough(own, cell),
                               countOf(own.shapes) * evidence.rules.ships[own.ship]);
        choices.group = group;
        choices.through = cell;
    }
    return choices;
}

ShipCandidates::Places PieceGroups::listThrough(const Group& group, Cell cell) {
    const Rules& rules = evidence.rules;
    const CellSet& barred = evidence.clues[group.ship].barred;
    ShipCandidates::Places places(std::in_place);
    if (!group.mustBeSunk() || (group.kind == PieceKind::Ship && barred.contains(cell)))
        return places;
    if (group.anywhere.listed) {
        std::ranges::copy_if(*group.anywhere.listed, std::back_inserter(*places),
                             [&](const Hull& hull) { return hull.has(cell); });
        return places;
    }
    // Known decks that touch against the rules are of one ship.
    const CellSet decks = evidence.knownDecks();
    const Shapes joining = rules.touching == Touching::None ? rules.shapes : Shapes::Bent;
    const Cells start = rules.touching == Touching::Any || !decks.contains(cell)
                            ? Cells{cell}
                            : decks.joinedTo(cell, joining).cells();
    const int most = std::min(mostPlacesThrough, m_listingsLeft);
    places = grownPlaces(rules.ships[group.ship], rules.shapes, CellSet::wholeBoard(rules) - barred,
                         start, most);
    m_listingsLeft -= places ? countOf(*places) : most;
    if (places)
        std::erase_if(*places, [&](const Hull& hull) {
            return !evidence.allows(group.ship, hull) || hull.hasBeside(decks, rules.touching);
        });
    return places;
}

Hull PieceGroups::hullAt(const Choices& choices, const Hull& shape, int position) const {
    return shape.at(choices.through ? *choices.through - shape.nthCell(position)
                                    : m_board[position]);
}

std::optional<Hull> PieceGroups::unlisted(const Choices& choices, int number) const {
    const Group& group = groups[choices.group];
    const int shapes = countOf(group.shapes);
    const Hull hull = hullAt(choices, group.shapes[number % shapes], number / shapes);
    return allows(group, hull) ? std::optional(hull) : std::nullopt;
}

/// The shapes do not fit in the processor's cache, and fetching many at once hides the wait.
void PieceGroups::drawBatch(Choices& choices, Random& random) {
    const Group& group = groups[choices.group];
    const int positions = choices.size / countOf(group.shapes);
    std::array<Hull, 64> batch;
    for (Hull& hull : batch)
        hull = random.pick(group.shapes);
    int clear = 0;
    for (const Hull& shape : batch) {
        const Hull hull = hullAt(choices, shape, random.below(positions));
        batch[clear] = hull;
        clear += group.isClear(hull) ? 1 : 0;
    }
    for (const Hull& hull : std::span(batch).first(clear)) {
        if (evidence.allows(group.ship, hull)) {
            choices.drawn.push_back(hull);
            ++choices.found;
        }
    }
    choices.tried += countOf(batch);
    work += countOf(batch) / 2;
}

/// Whether places turn up often enough to draw until one does. The answer never changes.
bool PieceGroups::isWorthInsisting(Choices& choices, Random& random) {
    while (choices.tried < firstTries && choices.found < 200)
        drawBatch(choices, random);
    return choices.found >= 5;
}

std::optional<Hull> PieceGroups::drawUnlisted(Choices& choices, Random& random) {
    if (!isWorthInsisting(choices, random))
        return unlisted(choices, random.below(choices.size));
    while (choices.drawn.empty())
        drawBatch(choices, random);
    const Hull hull = choices.drawn.back();
    choices.drawn.pop_back();
    return hull;
}

double PieceGroups::waysToDraw(Choices& choices, Random& random) {
    if (choices.listed || !isWorthInsisting(choices, random))
        return choices.size;
    return choices.size * static_cast<double>(choices.found) / static_cast<double>(choices.tried);
}

} // namespace seabattle
