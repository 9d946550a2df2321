#include "engine/belief/endgame.h"

#include "engine/odds/bits128.h"
#include "engine/players/shot_list.h"

#include <limits>
#include <span>

namespace seabattle {
namespace {

constexpr int mostShips = 5;
constexpr int mostCells = 128;
/// With no more worlds than this, more shots and plans are tried.
constexpr int fewWorlds = 500;

/// One way that the ships afloat may lie, on their unfired cells.
struct World {
    struct Ship {
        Bits128 cells;
        int name;    ///< What a hit on it tells.
        int epitaph; ///< What its sinking tells.
    };

    Bits128 cells;
    Bits128 prized; ///< The smallest long ship not yet hit, which counts double in a hunt.
    std::int64_t weight = 1;
    int shipCount = 0;
    std::array<Ship, mostShips> ships{};
    int answer = 0; ///< To the latest shot.

    void tally(std::span<std::int64_t> weights, Bits128 fired, bool hunting, int sign) const {
        (cells - fired).forEach([&](int index) { weights[index] += sign * weight; });
        if (hunting && prized != cells)
            (prized - fired).forEach([&](int index) { weights[index] += sign * weight; });
    }
    int answerTo(int cell, Bits128 fired) const {
        const Ship& ship =
            *std::ranges::find_if(ships, [cell](const Ship& any) { return any.cells.has(cell); });
        return (ship.cells - fired).any() ? ship.name : -1 - ship.epitaph;
    }
};

class WorldList {
public:
    WorldList(const Evidence& evidence, const ShipGroups& groups,
              const std::vector<std::vector<double>>& leanings, int prizedDecks)
        : indexOf(evidence.rules),
          m_evidence(evidence),
          m_all(groups),
          m_leanings(leanings),
          m_prizedDecks(prizedDecks) {}

    bool make(int most) {
        if (!fewEnough(most))
            return false;
        for (const ShipGroups::Explanation& explanation : m_all.explanations) {
            m_path = explanation;
            m_left = m_all.leftBy(explanation);
            place(0, 0);
        }
        return !worlds.empty();
    }

    std::vector<World> worlds;
    Cells cells;
    CellMap<int> indexOf;

private:
    bool fewEnough(int most) {
        double layouts = 0;
        for (const ShipGroups::Explanation& explanation : m_all.explanations) {
            const std::vector<int> left = m_all.leftBy(explanation);
            double product = 1;
            for (int group = 0; group < countOf(left); ++group) {
                for (int i = 0; i < left[group]; ++i)
                    product *= (m_all.squads[group].clearSpots - i) / (i + 1.0);
            }
            layouts += product;
        }
        if (layouts > most || std::ranges::count(m_evidence.tally.afloat, true) > mostShips ||
            std::ranges::any_of(
                m_all.squads, [](const ShipGroup& group) { return group.kind != PieceKind::Ship; }))
            return false;
        CellSet reach;
        for (const ShipGroup& group : m_all.squads) {
            for (const Spot& spot : group.spots)
                spot.forEachCell([&](Cell cell) { reach.insert(cell); });
        }
        cells = (reach - m_evidence.tally.fired).cells();
        for (int i = 0; i < countOf(cells); ++i)
            indexOf[cells[i]] = i;
        return countOf(cells) <= mostCells;
    }

    void place(int group, int from) {
        if (group == countOf(m_left)) {
            addWorld();
        } else if (m_left[group] == 0) {
            place(group + 1, 0);
        } else {
            --m_left[group];
            for (int i = from; i < m_all.squads[group].clearSpots; ++i) {
                if (m_all.clashes(m_all.spotOf({group, i}), m_path))
                    continue;
                m_path.push_back({group, i});
                place(group, i + 1);
                m_path.pop_back();
            }
            ++m_left[group];
        }
    }

    void addWorld() {
        const Report report = m_evidence.rules.report;
        World& world = worlds.emplace_back();
        double weight = 1000;
        for (const ShipGroups::Choice choice : m_path) {
            World::Ship ship{{},
                             report == Report::Named ? choice.squad : 0,
                             report == Report::Outline
                                 ? choice.spot * limits::maxShips + choice.squad
                                 : choice.squad};
            m_all.spotOf(choice).forEachCell([&](Cell cell) {
                if (!m_evidence.tally.fired.contains(cell))
                    ship.cells |= Bits128::only(indexOf[cell]);
            });
            weight *= m_leanings.empty() ? 1 : m_leanings[choice.squad][choice.spot];
            if (ship.cells.any())
                world.ships.at(world.shipCount++) = ship;
            world.cells |= ship.cells;
            if (m_prizedDecks == m_all.squads[choice.squad].decks)
                world.prized |= ship.cells;
        }
        world.weight = static_cast<std::int64_t>(std::clamp(weight, 1.0, 1e9));
    }

    const Evidence& m_evidence;
    const ShipGroups& m_all;
    const std::vector<std::vector<double>>& m_leanings;
    int m_prizedDecks;
    ShipGroups::Explanation m_path;
    std::vector<int> m_left;
};

/// Plays the likeliest cell against all worlds at once, favouring a lattice while it hunts.
struct PlayOut {
    Bits128 lattice;
    int tenthsOnLattice;

    /// The misses in all these worlds, by weight. `cell` is the first shot, or -1 to choose it.
    std::int64_t misses(std::span<World*> worlds, Bits128 fired, bool hunting, int cell) const {
        if (worlds.size() < 2 && cell < 0)
            return 0;
        std::array<std::int64_t, mostCells> weights{};
        std::int64_t left = 0;
        Bits128 open;
        for (const World* world : worlds) {
            world->tally(weights, fired, hunting, 1);
            open |= world->cells;
            left += world->weight;
        }
        std::int64_t total = 0;
        while ((worlds.size() > 1 || cell >= 0) && (open - fired).any()) {
            cell = cell >= 0 ? cell : likeliest(weights, open - fired, hunting);
            const auto hit = std::ranges::partition(
                worlds, [cell](const World* world) { return !world->cells.has(cell); });
            for (World* world : hit) {
                world->tally(weights, fired, hunting, -1);
                left -= world->weight;
                world->answer = world->answerTo(cell, fired | Bits128::only(cell));
            }
            fired |= Bits128::only(std::exchange(cell, -1));
            total += left + missesAfterHit(hit, fired);
            worlds = worlds.first(worlds.size() - hit.size());
        }
        return total;
    }

    std::int64_t missesAfterHit(std::span<World*> worlds, Bits128 fired) const {
        std::int64_t total = 0;
        while (!worlds.empty()) {
            const int answer = worlds.front()->answer;
            const auto same = std::ranges::partition(
                worlds, [answer](const World* world) { return world->answer != answer; });
            worlds = worlds.first(worlds.size() - same.size());
            total += misses(same, fired, answer < 0, -1);
        }
        return total;
    }

    int likeliest(const std::array<std::int64_t, mostCells>& weights, Bits128 open,
                  bool hunting) const {
        int best = 0;
        std::int64_t highest = -1;
        open.forEach([&](int index) {
            const std::int64_t score =
                weights[index] * (hunting && lattice.has(index) ? tenthsOnLattice : 10);
            if (score > highest) {
                highest = score;
                best = index;
            }
        });
        return best;
    }
};

/// The ways to go on after a first shot: along the cheapest lattice, or one through that cell.
std::vector<PlayOut> plansFor(Cell first, const WorldList& list, const Scores& scores, bool hunting,
                              bool few) {
    const CellSet cells(list.cells);
    std::vector<CellSet> lattices{scores.lattice & cells};
    for (const CellSet& lattice : diagonalsOf(cells, std::max(scores.latticeStep, 1))) {
        if (hunting && lattice.contains(first) && !contains(lattices, lattice))
            lattices.push_back(lattice);
    }
    std::vector<PlayOut> plans;
    for (const CellSet& lattice : lattices) {
        Bits128 bits;
        for (const Cell cell : lattice.cells())
            bits |= Bits128::only(list.indexOf[cell]);
        plans.push_back({bits, 14});
        if (few && bits.any())
            plans.insert(plans.end(), {{bits, 11}, {bits, 25}});
    }
    return plans;
}

} // namespace

CellSet playOutEndgame(const Evidence& evidence, const ShipGroups& groups, const Scores& scores,
                       const std::vector<std::vector<double>>& leanings, int mostLayouts) {
    WorldList list(evidence, groups, leanings, scores.latticeStep);
    if (!list.make(mostLayouts))
        return {};
    std::vector<World*> worlds;
    Bits128 possible;
    Bits128 certain = list.worlds.front().cells;
    for (World& world : list.worlds) {
        worlds.push_back(&world);
        possible |= world.cells;
        certain = certain & world.cells;
    }
    if (certain.any())
        return CellSet({list.cells[certain.first()]});

    Cells candidates;
    possible.forEach([&](int index) { candidates.push_back(list.cells[index]); });
    std::ranges::stable_sort(candidates, std::greater{},
                             [&](Cell cell) { return scores.cells[cell]; });
    const bool few = countOf(worlds) <= fewWorlds;
    candidates.resize(std::min(countOf(candidates), few ? 14 : 7));
    int decksAfloat = 0;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship)
        decksAfloat += evidence.tally.afloat[ship] ? evidence.rules.ships[ship] : 0;
    const bool hunting = decksAfloat == evidence.tally.decksAfloat;

    CellSet best;
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    for (const Cell cell : candidates) {
        for (const PlayOut& plan : plansFor(cell, list, scores, hunting, few)) {
            const std::int64_t misses = plan.misses(worlds, {}, hunting, list.indexOf[cell]);
            if (misses < fewest)
                best = {};
            if (misses <= fewest) {
                fewest = misses;
                best.insert(cell);
            }
        }
    }
    return best;
}

} // namespace seabattle
