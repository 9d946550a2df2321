#include "engine/belief/ship_groups.h"

#include "rules/shapes.h"

#include <bit>

namespace seabattle {
namespace {

constexpr int explainingWork = 300'000;
constexpr int mostExplanations = 4000;

/// Calls `visit` with every place of a straight piece that lies within `open`.
template <typename Visit>
void forEachSpot(int decks, const Rules& rules, const CellSet& open, const Visit& visit) {
    for (const Hull& shape : shapesOf(decks, Shapes::Straight)) {
        for (int row = 0; row + shape.height() <= rules.height; ++row) {
            std::uint32_t starts = ~0U;
            for (int deck = 0; deck < decks; ++deck)
                starts &= shape.height() > 1 ? open.row(row + deck) : open.row(row) >> deck;
            for (; starts != 0; starts &= starts - 1) {
                const int column = std::countr_zero(starts);
                visit(Spot{row, column, row + shape.height() - 1, column + shape.width() - 1},
                      shape.at({row, column}));
            }
        }
    }
}

class Muster {
public:
    explicit Muster(const Evidence& evidence)
        : m_evidence(evidence), m_rules(evidence.rules), m_looseHits(evidence.knownDecks()) {
        m_all.rules = &m_rules;
        for (const ShipClues& clues : evidence.clues)
            m_looseHits -= clues.required;
        m_nearLooseHits = m_looseHits.keepOut(m_rules.touching);
    }

    std::optional<ShipGroups> run() {
        for (int ship = 0; ship < countOf(m_rules.ships); ++ship)
            addShip(ship);
        const Tally& tally = m_evidence.tally;
        addSmall(PieceKind::Mine, tally.minesUnspent - tally.disclosedMines.size());
        addSmall(PieceKind::Minesweeper, tally.minesweepersUnspent);
        addSmall(PieceKind::Submarine, tally.submarinesAfloat);
        m_left = m_all.leftBy({});
        explain(m_looseHits);
        if (m_workLeft <= 0 || m_all.explanations.empty())
            return {};
        return std::move(m_all);
    }

private:
    void addShip(int ship) {
        const ShipClues& clues = m_evidence.clues[ship];
        const int decks = m_rules.ships[ship];
        const bool told = !clues.required.empty() || !clues.quotas.empty();
        if (told && clues.required.size() == decks) {
            m_all.wrecks.push_back(Spot::of(clues.required.cells()));
            return;
        }
        for (ShipGroup& group : m_all.squads) {
            if (!told && !group.told && group.decks == decks) {
                ++group.count;
                return;
            }
        }
        ShipGroup group{.decks = decks, .told = told};
        group.spots.reserve(2 * static_cast<std::size_t>(m_rules.area()));
        std::vector<Spot> onHits;
        const auto consider = [&](const Spot& spot, const Hull& hull) {
            const bool nearHits = hull.meets(m_nearLooseHits);
            if ((told || nearHits) && !m_evidence.allows(ship, hull))
                return;
            if (!nearHits)
                group.spots.push_back(spot);
            else if (!hull.hasBeside(m_looseHits, m_rules.touching))
                onHits.push_back(spot);
        };
        forEachSpot(decks, m_rules, CellSet::wholeBoard(m_rules) - clues.barred, consider);
        group.clearSpots = countOf(group.spots);
        group.spots.insert(group.spots.end(), onHits.begin(), onHits.end());
        m_all.squads.push_back(std::move(group));
    }

    void addSmall(PieceKind kind, int count) {
        if (count <= 0)
            return;
        const CellSet found = m_evidence.hits | m_evidence.mines | m_evidence.minesweepers |
                              m_evidence.tally.disclosedMines;
        const CellSet open = m_evidence.unfired() -
                             found.keepOut(touchingBetween(m_rules, kind, PieceKind::Ship)) -
                             (kind == PieceKind::Submarine ? m_evidence.quiet : CellSet());
        ShipGroup group{.kind = kind, .count = count};
        forEachSpot(1, m_rules, open,
                    [&](const Spot& spot, const Hull&) { group.spots.push_back(spot); });
        group.clearSpots = countOf(group.spots);
        m_all.squads.push_back(std::move(group));
    }

    void keep() {
        for (int group = 0; group < countOf(m_left); ++group) {
            if (m_left[group] > m_all.squads[group].clearSpots)
                return;
        }
        m_all.explanations.push_back(m_path);
        if (countOf(m_all.explanations) > mostExplanations)
            m_workLeft = 0;
    }

    void explain(const CellSet& hits) {
        const auto hit = hits.nth(0);
        if (!hit) {
            keep();
            return;
        }
        for (int index = 0; index < countOf(m_left); ++index) {
            const ShipGroup& group = m_all.squads[index];
            for (int i = group.clearSpots;
                 m_left[index] > 0 && i < countOf(group.spots) && --m_workLeft > 0; ++i) {
                const Spot& spot = group.spots[i];
                if (!spot.has(*hit) || m_all.clashes(spot, m_path))
                    continue;
                CellSet rest = hits;
                spot.forEachCell([&](Cell cell) { rest.erase(cell); });
                --m_left[index];
                m_path.push_back({index, i});
                explain(rest);
                m_path.pop_back();
                ++m_left[index];
            }
        }
    }

    const Evidence& m_evidence;
    const Rules& m_rules;
    CellSet m_looseHits;
    CellSet m_nearLooseHits;
    ShipGroups m_all;
    std::vector<int> m_left;
    ShipGroups::Explanation m_path;
    int m_workLeft = explainingWork;
};

} // namespace

std::optional<ShipGroups> ShipGroups::of(const Evidence& evidence) {
    if (evidence.rules.shapes != Shapes::Straight || evidence.rules.relocation ||
        !evidence.openRings().empty())
        return {};
    return Muster(evidence).run();
}

std::vector<int> ShipGroups::leftBy(const Explanation& explanation) const {
    std::vector<int> left(squads.size());
    std::ranges::transform(squads, left.begin(), &ShipGroup::count);
    for (const Choice choice : explanation)
        --left[choice.squad];
    return left;
}

} // namespace seabattle
