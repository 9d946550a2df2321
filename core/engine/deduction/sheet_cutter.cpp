#include "engine/deduction/sheet_cutter.h"

#include "rules/shapes.h"

#include <bitset>

namespace seabattle::detail {

SheetCutter::SheetCutter(Evidence evidence, const std::vector<Cells>& joined)
    : m_evidence(std::move(evidence)), m_ships(m_evidence.rules.ships.size()) {
    for (const Cells& ship : joined)
        m_joined.emplace_back(ship).addTo(m_inJoined);
}

bool SheetCutter::cut(const CellSet& decks, int misfits, int work, const Visit& visit) {
    m_deadEnds.clear();
    m_visit = visit;
    m_work = work;
    m_ended = false;
    cutRest(decks, misfits);
    return m_ended || m_work > 0;
}

void SheetCutter::cutRest(const CellSet& left, int misfits) {
    if (left.empty()) {
        ++m_visits;
        m_work -= 2000;
        m_ended = m_visit(m_ships);
        return;
    }
    m_work -= 10 + left.size() / 4;
    const auto deck = hardestIn(left);
    if (!deck)
        return;
    std::vector<std::uint32_t> state{static_cast<std::uint32_t>(misfits), 0, 0};
    for (int ship = 0; ship < countOf(m_ships); ++ship)
        state[1 + ship / 32] |= (m_ships[ship].empty() ? 1U : 0U) << (ship % 32);
    for (int row = 0; row < m_evidence.rules.height; ++row)
        state.push_back(left.row(row));
    if (m_deadEnds.contains(state))
        return;

    const int visitsBefore = m_visits;
    for (const Option& option : optionsAt(*deck, left, misfits > 0)) {
        if (m_ended || m_work <= 0)
            return;
        m_ships[option.ship] = option.hull.cells();
        cutRest(left - option.hull.cellSet(), misfits - (option.fits ? 0 : 1));
        m_ships[option.ship].clear();
    }
    if (m_visits == visitsBefore)
        m_deadEnds.insert(std::move(state));
}

std::optional<Cell> SheetCutter::hardestIn(const CellSet& left) const {
    const Rules& rules = m_evidence.rules;
    std::bitset<limits::maxSide * limits::maxSide + 1> sums(1);
    CellSet pinned = m_inJoined;
    for (int ship = 0; ship < countOf(m_ships); ++ship) {
        if (!m_ships[ship].empty())
            continue;
        sums |= sums << rules.ships[ship];
        if (!m_evidence.tally.afloat[ship])
            pinned |= m_evidence.clues[ship].required;
    }
    CellSet smallest = left;
    for (CellSet rest = left; !rest.empty();) {
        const CellSet patch = rest.joinedTo(*rest.nth(0), rules.shapes);
        if (!sums[patch.size()])
            return {};
        smallest = patch.size() < smallest.size() ? patch : smallest;
        rest -= patch;
    }
    if (const auto known = (pinned & left).nth(0))
        return known;
    const Touching joints = rules.shapes == Shapes::Free ? Touching::None : Touching::Corners;
    return std::ranges::min(smallest.cells(), {}, [&](Cell deck) {
        return (Hull({deck}).keepOut(joints) & left).size();
    });
}

bool SheetCutter::hasTwinBefore(int ship) const {
    const auto kindOf = [this](int any) {
        return std::pair(m_evidence.rules.ships[any],
                         static_cast<bool>(m_evidence.tally.afloat[any]));
    };
    const ShipClues& clues = m_evidence.clues[ship];
    for (int other = 0; other < ship; ++other) {
        if (m_ships[other].empty() && kindOf(other) == kindOf(ship) &&
            m_evidence.clues[other] == clues)
            return true;
    }
    return false;
}

std::vector<SheetCutter::Option> SheetCutter::optionsAt(Cell deck, const CellSet& left,
                                                        bool mayMisfit) {
    const Rules& rules = m_evidence.rules;
    std::vector<Option> options;
    for (int ship = 0; ship < countOf(m_ships); ++ship) {
        if (!m_ships[ship].empty() || hasTwinBefore(ship))
            continue;
        const CellSet open = mayMisfit ? left : left - m_evidence.clues[ship].barred;
        for (const Hull& hull : placesThrough(deck, rules.ships[ship], open)) {
            const bool fits = m_evidence.allows(ship, hull);
            if ((fits || mayMisfit) && !hull.hasBeside(left, rules.touching))
                options.push_back(
                    {ship, hull, fits,
                     (hull.keepOut(Touching::None) & left).size() - rules.ships[ship]});
        }
    }
    // Long ships go first, since short ones fill what is left more easily.
    std::ranges::stable_sort(options, {}, [&](const Option& option) {
        return std::tuple(!option.fits, -rules.ships[option.ship], option.loose);
    });
    return options;
}

std::vector<Hull> SheetCutter::placesThrough(Cell deck, int decks, const CellSet& open) {
    const Rules& rules = m_evidence.rules;
    if (!open.contains(deck) || m_work <= 0)
        return {};
    for (const Hull& hull : m_joined) {
        if (hull.has(deck))
            return hull.cellsIn(open) == decks && countOf(hull.cells()) == decks &&
                           isShape(hull.cells(), rules.shapes)
                       ? std::vector{hull}
                       : std::vector<Hull>();
    }
    const CellSet loose = open - m_inJoined;
    std::vector<Hull> places;
    if (rules.shapes == Shapes::Straight) {
        for (const Hull& shape : shapesOf(decks, rules.shapes)) {
            for (int index = 0; index < decks; ++index) {
                const Hull hull = shape.at(deck - shape.nthCell(index));
                if (hull.onBoard(rules) && hull.liesIn(loose))
                    places.push_back(hull);
            }
        }
    } else if (auto grown = grownPlaces(decks, rules.shapes, loose, {deck}, m_work)) {
        places = std::move(*grown);
    } else {
        m_work = 0;
    }
    m_work -= countOf(places);
    return places;
}

} // namespace seabattle::detail
