#include "engine/deduction/ship_candidates.h"

#include "rules/shapes.h"

namespace seabattle {
namespace {

constexpr int mostPlaces = 20'000;
constexpr int searchWork = 400'000; ///< For one sunk ship.
constexpr int allSearchWork = 2'000'000;

/// Looks for one layout of the listed ships, to prove that there is none.
class LayoutSearch {
public:
    LayoutSearch(const std::vector<ShipCandidates::Places>& places, const CellSet& decks,
                 Touching touching, int work)
        : m_places(places), m_touching(touching), m_workLeft(work) {
        for (int ship = 0; ship < countOf(places); ++ship) {
            if (places[ship])
                m_order.push_back(ship);
        }
        std::ranges::stable_sort(m_order, {}, [&](int ship) { return places[ship]->size(); });
        if (m_order.size() == places.size())
            m_decks = decks;
    }

    bool rulesOut(int ship, const Hull& hull) {
        return !extend(std::uint64_t{1} << ship, hull.keepOut(m_touching),
                       m_decks - hull.cellSet());
    }

private:
    /// True if a layout was found or the work ran out.
    bool extend(std::uint64_t placed, const CellSet& denied, const CellSet& uncovered) {
        // Some ship must cover each known deck, and settling those first fails soonest.
        const auto deck = uncovered.empty() ? std::nullopt : uncovered.nth(0);
        for (const int ship : m_order) {
            const std::uint64_t bit = std::uint64_t{1} << ship;
            if ((placed & bit) != 0)
                continue;
            for (const Hull& hull : *m_places[ship]) {
                if (--m_workLeft <= 0)
                    return true;
                if (!hull.meets(denied) && (!deck || hull.has(*deck)) &&
                    extend(placed | bit, denied | hull.keepOut(m_touching),
                           uncovered - hull.cellSet()))
                    return true;
            }
            if (!deck)
                return false;
        }
        return !deck;
    }

    const std::vector<ShipCandidates::Places>& m_places;
    Touching m_touching;
    CellSet m_decks;
    std::vector<int> m_order;
    int m_workLeft;
};

} // namespace

ShipCandidates::ShipCandidates(const Evidence& evidence)
    : m_evidence(evidence), m_knownDecks(evidence.knownDecks()) {
    const auto alike = [&](int a, int b) {
        return evidence.rules.ships[a] == evidence.rules.ships[b] &&
               evidence.tally.afloat[a] == evidence.tally.afloat[b] &&
               evidence.clues[a] == evidence.clues[b];
    };
    for (int ship = 0; ship < countOf(evidence.clues); ++ship)
        m_places.push_back(ship > 0 && alike(ship - 1, ship) ? m_places.back() : list(ship));
    propagate();
    testSunkShips();
}

ShipCandidates::Places ShipCandidates::list(int ship) const {
    const Rules& rules = m_evidence.rules;
    const ShipClues& clues = m_evidence.clues[ship];
    const int decks = rules.ships[ship];
    Places places;
    if (clues.required.size() >= decks) {
        const Cells cells = clues.required.cells();
        places.emplace();
        if (countOf(cells) == decks && isShape(cells, rules.shapes))
            places->emplace_back(cells);
    } else if (rules.shapes == Shapes::Straight) {
        places = placesFor(shapesOf(decks, rules.shapes), rules, clues.barred, mostPlaces);
    } else {
        const auto hit = clues.required.nth(0);
        places = grownPlaces(decks, rules.shapes, CellSet::wholeBoard(rules) - clues.barred,
                             hit ? clues.required.joinedTo(*hit, rules.shapes).cells() : Cells(),
                             mostPlaces);
    }
    if (places) {
        const CellSet nearDecks = m_knownDecks.keepOut(rules.touching);
        std::erase_if(*places, [&](const Hull& hull) {
            // A known deck beside the hull would belong to another ship, too close to it.
            return !m_evidence.allows(ship, hull) ||
                   (hull.meets(nearDecks) && hull.hasBeside(m_knownDecks, rules.touching));
        });
    }
    return places;
}

CellSet ShipCandidates::reach(int ship) const {
    if (!m_places[ship])
        return CellSet::wholeBoard(m_evidence.rules) - m_evidence.clues[ship].barred;
    CellSet cells;
    for (const Hull& hull : *m_places[ship])
        hull.addTo(cells);
    return cells;
}

CellSet ShipCandidates::reachOfTargets() const {
    const Tally& tally = m_evidence.tally;
    CellSet cells = tally.submarinesAfloat > 0
                        ? m_evidence.unfired() - tally.disclosedMines - m_evidence.quiet
                        : CellSet();
    for (int ship = 0; ship < countOf(m_places); ++ship)
        cells |= reach(ship);
    return cells;
}

void ShipCandidates::propagate() {
    bool narrowed = true;
    while (narrowed && !m_impossible) {
        narrowed = keepShipsApart();
        narrowed = assignKnownDecks() || narrowed;
    }
}

/// Bars the other ships from the cells that a ship keeps clear wherever it lies.
bool ShipCandidates::keepShipsApart() {
    bool narrowed = false;
    for (const Places& own : m_places) {
        if (!own)
            continue;
        if (own->empty()) {
            m_impossible = true;
            return false;
        }
        CellSet always = CellSet::wholeBoard(m_evidence.rules);
        for (auto hull = own->begin(); hull != own->end() && !always.empty(); ++hull)
            always &= hull->keepOut(m_evidence.rules.touching);
        if (always.empty())
            continue;
        for (Places& other : m_places) {
            if (other && &other != &own &&
                std::erase_if(*other, [&](const Hull& hull) { return hull.meets(always); }) > 0)
                narrowed = true;
        }
    }
    return narrowed;
}

/// Pins a ship to the known decks that no other ship can reach.
bool ShipCandidates::assignKnownDecks() {
    std::vector<CellSet> reaches;
    CellSet once;
    CellSet twice;
    for (int ship = 0; ship < countOf(m_places); ++ship) {
        reaches.push_back(reach(ship) & m_knownDecks);
        twice |= once & reaches.back();
        once |= reaches.back();
    }
    m_impossible = m_impossible || once != m_knownDecks;
    bool narrowed = false;
    for (int ship = 0; ship < countOf(m_places); ++ship) {
        const CellSet own = reaches[ship] - twice;
        const int count = own.size();
        if (m_places[ship] && count > 0 && std::erase_if(*m_places[ship], [&](const Hull& hull) {
                                               return hull.cellsIn(own) < count;
                                           }) > 0)
            narrowed = true;
    }
    return narrowed;
}

/// A sunk ship's border waits on its place, so each rival place is worth a search.
void ShipCandidates::testSunkShips() {
    const auto inDoubt = [this](int ship) {
        return !m_evidence.tally.afloat[ship] && m_places[ship] && m_places[ship]->size() > 1;
    };
    int doubts = 0;
    for (int ship = 0; ship < countOf(m_places); ++ship)
        doubts += inDoubt(ship) ? 1 : 0;
    const int work = std::min(searchWork, allSearchWork / std::max(doubts, 1));
    for (int ship = 0; ship < countOf(m_places) && !m_impossible; ++ship) {
        if (!inDoubt(ship))
            continue;
        LayoutSearch search(m_places, m_knownDecks, m_evidence.rules.touching, work);
        std::vector<Hull> kept = *m_places[ship];
        if (std::erase_if(kept, [&](const Hull& hull) { return search.rulesOut(ship, hull); }) >
            0) {
            m_places[ship] = std::move(kept);
            propagate();
        }
    }
}

} // namespace seabattle
