#include "engine/belief/scoring.h"

#include "engine/players/shot_list.h"

#include <numeric>

namespace seabattle {
namespace {

/// A mine ends the turn and gives a deck away: about as bad as this many more misses.
constexpr double mineCost = 3;
/// A hit had to be fired some time, so it is all but free.
constexpr double hitRefund = 0.9;

/// In a salvo, what a wounded ship's place is worth once a shot covers it. Following one place
/// through sinks a ship, and silences its guns, sooner than probing several.
constexpr double secondShotAtWound = 1.35;

/// Each pool of water is searched by itself, so each gets its own cheapest diagonals.
CellSet cheapestLattice(CellSet waters, int step) {
    CellSet lattice;
    while (const auto start = waters.nth(0)) {
        const CellSet pool = waters.joinedTo(*start, Shapes::Straight);
        const std::vector<CellSet> patterns = diagonalsOf(pool, step);
        const int fewest = std::ranges::min_element(patterns, {}, &CellSet::size)->size();
        for (const CellSet& pattern : patterns) {
            if (pattern.size() == fewest)
                lattice |= pattern;
        }
        waters -= pool;
    }
    return lattice;
}

CellSet watersOf(const ShipGroup& group) {
    CellSet waters;
    for (int i = 0; i < group.clearSpots; ++i)
        group.spots[i].forEachCell([&](Cell cell) { waters.insert(cell); });
    return waters;
}

/// The group of the smallest long ships that are probably still to be found.
const ShipGroup* smallestHunted(const ShipGroups& groups, const Belief& belief) {
    const ShipGroup* smallest = nullptr;
    for (int index = 0; index < countOf(groups.squads); ++index) {
        const ShipGroup& group = groups.squads[index];
        const auto chances = belief.chances[index].begin();
        if (!group.told && group.decks > 1 &&
            (smallest == nullptr || group.decks < smallest->decks) &&
            std::accumulate(chances, chances + group.clearSpots, 0.0) > 0.3)
            smallest = &group;
    }
    return smallest;
}

Spot ringAround(const Spot& spot, const Rules& rules) {
    return {std::max(spot.top - 1, 0), std::max(spot.left - 1, 0),
            std::min(spot.bottom + 1, rules.height - 1), std::min(spot.right + 1, rules.width - 1)};
}

/// What finding a ship of this group is worth at each of its clear spots.
std::vector<double> worthOf(const ShipGroup& group, bool smallest, const Rules& rules,
                            const Tuning& tuning) {
    const double longShip = group.decks >= 4 ? tuning.large : 1;
    const double plain = group.decks == 1 ? tuning.single : longShip;
    std::vector<double> worth(group.clearSpots, smallest ? tuning.smallest : plain);
    if (group.decks > 1 || group.kind != PieceKind::Ship || rules.touching != Touching::None)
        return worth;
    const CellSet waters = watersOf(group);
    for (int i = 0; i < group.clearSpots; ++i) {
        int cleared = -1;
        ringAround(group.spots[i], rules).forEachCell([&](Cell cell) {
            cleared += waters.contains(cell) ? 1 : 0;
        });
        worth[i] *= 1 + tuning.clearing * cleared;
    }
    return worth;
}

/// The chance that a cell is in the border of a long ship, times the single-deckers afloat: the
/// more of them there are, the surer it is that plain water must be fired at anyway.
CellMap<double> wasteOf(const ShipGroups& groups, const Belief& belief) {
    const Rules& rules = *groups.rules;
    CellMap<double> waste(rules);
    int singles = 0;
    for (const ShipGroup& group : groups.squads)
        singles += group.decks == 1 && group.kind == PieceKind::Ship ? group.count : 0;
    if (singles == 0 || rules.touching != Touching::None)
        return waste;
    for (int index = 0; index < countOf(groups.squads); ++index) {
        const ShipGroup& group = groups.squads[index];
        for (int i = 0; group.decks > 1 && i < countOf(group.spots); ++i) {
            const Spot& spot = group.spots[i];
            const double chance = belief.chances[index][i] * singles / 4;
            ringAround(spot, rules).forEachCell([&](Cell cell) {
                waste[cell] += spot.has(cell) ? 0 : chance;
            });
        }
    }
    return waste;
}

} // namespace

Scores::Scores(const ShipGroups& groups, const Belief& belief, const Tuning& tuning)
    : cells(*groups.rules) {
    const Rules& rules = *groups.rules;
    const ShipGroup* smallest = smallestHunted(groups, belief);
    CellMap<double> finding(rules);
    CellMap<double> cost(rules); // Beyond that of a plain miss.
    for (int index = 0; index < countOf(groups.squads); ++index) {
        const ShipGroup& group = groups.squads[index];
        const std::vector<double> worth = worthOf(group, &group == smallest, rules, tuning);
        for (int i = 0; i < countOf(group.spots); ++i) {
            const auto add = [&](CellMap<double>& map, double weight) {
                const double value = belief.chances[index][i] * weight;
                group.spots[i].forEachCell([&](Cell cell) { map[cell] += value; });
            };
            add(cost, group.mustBeSunk() ? -hitRefund : mineCost);
            if (!group.mustBeSunk())
                continue;
            if (group.told || i >= group.clearSpots)
                add(cells, tuning.wounded);
            else
                add(finding, worth[i]);
        }
    }
    if (smallest != nullptr) {
        latticeStep = smallest->decks;
        lattice = cheapestLattice(watersOf(*smallest), latticeStep);
    }
    const CellMap<double> waste = wasteOf(groups, belief);
    const double bonus = latticeStep == 2 ? tuning.chessboard : tuning.lattice;
    Spot{0, 0, rules.height - 1, rules.width - 1}.forEachCell([&](Cell cell) {
        const double found = finding[cell] * (lattice.contains(cell) ? 1 + bonus : 1);
        cells[cell] = (cells[cell] + found) /
                      (std::max(1 + cost[cell], 1 - hitRefund) + tuning.border * waste[cell]);
    });
}

void discount(Belief& belief, const ShipGroups& groups, Cell cell) {
    for (int index = 0; index < countOf(groups.squads); ++index) {
        const ShipGroup& group = groups.squads[index];
        for (int i = 0; i < countOf(group.spots); ++i) {
            if (group.spots[i].has(cell))
                belief.chances[index][i] *=
                    group.told || i >= group.clearSpots ? secondShotAtWound : 0.02;
        }
    }
}

} // namespace seabattle
