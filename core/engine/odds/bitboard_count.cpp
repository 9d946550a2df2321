#include "engine/odds/bitboard_count.h"

#include "engine/odds/bits128.h"
#include "engine/odds/effort.h"

#include <numeric>
#include <span>

namespace seabattle {
namespace {

constexpr int mostShipsCounted = 5;
constexpr int mostCellsCounted = 128;

/// A ship's places as their first cells: lying level, and upright.
using Origins = std::array<Bits128, 2>;
using FleetOrigins = std::array<Origins, mostShipsCounted>;

struct Place {
    Bits128 cells;
    FleetOrigins denies; ///< The other ships' places that it overlaps.
    int orbit = 1;       ///< The places that it stands for by symmetry; 0 if another does.
};

/// Two ships overlap where the first cell of one is `by` cells after that of the other.
struct Overlap {
    int later;
    int earlier;
    int by;
    bool operator==(const Overlap&) const = default;
};

/// The ways to place two ships: all pairs of places, less those that overlap.
/// `origins` is the first ship's two sets and then the second's.
SEABATTLE_FOR_EACH_CPU std::uint64_t countPairs(const std::array<Bits128, 4>& origins,
                                                std::span<const Overlap> overlaps) {
    int pairs =
        (origins[0].count() + origins[1].count()) * (origins[2].count() + origins[3].count());
    for (const Overlap& overlap : overlaps)
        pairs -=
            (origins[overlap.later].shiftedDown(overlap.by) & origins[overlap.earlier]).count();
    return pairs;
}

struct Tables {
    int ships = 0;
    FleetOrigins origins{};
    std::array<std::array<std::array<Place, mostCellsCounted>, 2>, mostShipsCounted> places{};
    std::array<std::array<std::vector<Overlap>, mostShipsCounted>, mostShipsCounted> overlaps;
};

/// One half of the count: it takes every other place of the first ship that is tried freely.
class HalfCount {
public:
    HalfCount(const Rules& rules, const Tables& tables, int half, const std::stop_token& stop)
        : count(rules), m_tables(tables), m_half(half), m_stop(stop) {}

    /// First gives each hit to a ship; the ships left over need only avoid each other.
    std::uint64_t cover(Bits128 hits, const std::vector<int>& ships, const FleetOrigins& origins) {
        if (!hits.any())
            return countFree(ships, origins);
        std::uint64_t total = 0;
        for (const int ship : ships) {
            std::vector<int> rest = ships;
            std::erase(rest, ship);
            forEachPlace(ship, origins, [&](const Place& place) {
                if (place.cells.has(hits.first()))
                    total +=
                        credit(place, cover(hits - place.cells, rest, without(origins, place)));
            });
        }
        return total;
    }

    Count count;

private:
    template <typename Visit>
    void forEachPlace(int ship, const FleetOrigins& origins, const Visit& visit) const {
        for (int upright = 0; upright < 2; ++upright)
            origins[ship][upright].forEach(
                [&](int cell) { visit(m_tables.places[ship][upright][cell]); });
    }

    static FleetOrigins without(FleetOrigins origins, const Place& place) {
        for (int ship = 0; ship < mostShipsCounted; ++ship)
            origins[ship] = {origins[ship][0] - place.denies[ship][0],
                             origins[ship][1] - place.denies[ship][1]};
        return origins;
    }

    std::uint64_t credit(const Place& place, std::uint64_t layouts) {
        place.cells.forEach([&](int cell) { count.cells.values()[cell] += layouts; });
        return layouts;
    }

    /// The last two ships of a pass are counted but not visited, so the order turns until every
    /// ship has been visited once.
    std::uint64_t countFree(std::vector<int> ships, const FleetOrigins& origins) {
        if (ships.empty())
            return m_half;
        const int visited = std::max(1, countOf(ships) - 2);
        std::uint64_t total = 0;
        for (int waiting = countOf(ships); waiting > 0; waiting -= visited) {
            total = 0;
            int turn = 0;
            forEachPlace(ships.front(), origins, [&](const Place& place) {
                if (place.orbit == 0 || turn++ % 2 != m_half)
                    return;
                checkStop(m_stop);
                m_weight = place.orbit;
                total += credit(
                    place, pass(std::span(ships).subspan(1), without(origins, place), waiting - 1));
            });
            std::ranges::rotate(ships, ships.begin() + visited);
        }
        return total;
    }

    std::uint64_t pass(std::span<const int> ships, const FleetOrigins& origins, int toCredit) {
        if (ships.empty())
            return m_weight;
        const Origins& first = origins[ships[0]];
        if (ships.size() == 1)
            return m_weight * (first[0].count() + first[1].count());
        if (ships.size() == 2)
            return lastTwo(ships[0], ships[1], origins, {});
        std::uint64_t total = 0;
        forEachPlace(ships[0], origins, [&](const Place& place) {
            const std::uint64_t layouts =
                ships.size() == 3 ? lastTwo(ships[1], ships[2], origins, place.denies)
                                  : pass(ships.subspan(1), without(origins, place), toCredit - 1);
            total += toCredit > 0 ? credit(place, layouts) : layouts;
        });
        return total;
    }

    std::uint64_t lastTwo(int a, int b, const FleetOrigins& origins,
                          const FleetOrigins& denied) const {
        return m_weight * countPairs({origins[a][0] - denied[a][0], origins[a][1] - denied[a][1],
                                      origins[b][0] - denied[b][0], origins[b][1] - denied[b][1]},
                                     m_tables.overlaps[a][b]);
    }

    const Tables& m_tables;
    int m_half;
    const std::stop_token& m_stop;
    std::uint64_t m_weight = 1;
};

Bits128 bitsOf(const Cells& cells, const Rules& rules) {
    Bits128 bits;
    for (const Cell cell : cells)
        bits |= Bits128::only(cell.row * rules.width + cell.column);
    return bits;
}

/// One of the eight turns and mirrorings of a square.
Cell image(Cell cell, int symmetry, const Rules& rules) {
    if ((symmetry & 1) != 0)
        cell.row = rules.height - 1 - cell.row;
    if ((symmetry & 2) != 0)
        cell.column = rules.width - 1 - cell.column;
    return (symmetry & 4) != 0 ? Cell{cell.column, cell.row} : cell;
}

Cells image(Cells cells, int symmetry, const Rules& rules) {
    for (Cell& cell : cells)
        cell = image(cell, symmetry, rules);
    return inReadingOrder(cells);
}

/// The symmetries of a position with nothing but misses; of any other, only the identity.
std::vector<int> symmetriesOf(const Evidence& evidence) {
    const Rules& rules = evidence.rules;
    const Cells fired = evidence.tally.fired.cells();
    std::vector<int> symmetries{0};
    for (int symmetry = 1; symmetry < (rules.width == rules.height ? 8 : 4); ++symmetry) {
        if (evidence.tally.decksAfloat == rules.decks() && image(fired, symmetry, rules) == fired)
            symmetries.push_back(symmetry);
    }
    return symmetries;
}

int orbitOf(const Cells& cells, const std::vector<int>& symmetries, const Rules& rules) {
    int fixing = 0;
    for (const int symmetry : symmetries) {
        const Cells other = image(cells, symmetry, rules);
        if (other < cells)
            return 0;
        fixing += other == cells ? 1 : 0;
    }
    return countOf(symmetries) / std::max(fixing, 1);
}

std::vector<Overlap> overlapsOf(int decksA, int decksB, int width) {
    std::vector<Overlap> overlaps;
    for (int sides = 0; sides < 4; ++sides) {
        const int a = sides / 2;
        const int b = 2 + sides % 2;
        for (int decks = 0; decks < decksA * decksB; ++decks) {
            const int by =
                decks / decksA * (b == 3 ? width : 1) - decks % decksA * (a == 1 ? width : 1);
            const Overlap overlap = by >= 0 ? Overlap{a, b, by} : Overlap{b, a, -by};
            if (!contains(overlaps, overlap))
                overlaps.push_back(overlap);
        }
    }
    return overlaps;
}

void fillTables(Tables& tables, const Rules& rules, const ShipCandidates& candidates,
                const std::vector<int>& symmetries) {
    std::vector<Place*> all;
    std::array<FleetOrigins, mostCellsCounted> through{}; // The places on each cell.
    for (int ship = 0; ship < tables.ships; ++ship) {
        for (const Hull& hull : *candidates.of(ship)) {
            const int upright = hull.height() > 1 ? 1 : 0;
            const Bits128 cells = bitsOf(hull.cells(), rules);
            const Bits128 origin = Bits128::only(cells.first());
            tables.origins[ship][upright] |= origin;
            cells.forEach([&](int cell) { through[cell][ship][upright] |= origin; });
            all.push_back(&tables.places[ship][upright][cells.first()]);
            *all.back() = {cells, {}, orbitOf(hull.cells(), symmetries, rules)};
        }
        for (int other = 0; other < tables.ships; ++other)
            tables.overlaps[ship][other] =
                overlapsOf(rules.ships[ship], rules.ships[other], rules.width);
    }
    for (Place* place : all) {
        place->cells.forEach([&](int cell) {
            for (int ship = 0; ship < tables.ships; ++ship) {
                place->denies[ship][0] |= through[cell][ship][0];
                place->denies[ship][1] |= through[cell][ship][1];
            }
        });
    }
}

} // namespace

std::optional<Count> countByBitboards(const Evidence& evidence, const ShipCandidates& candidates,
                                      const std::stop_token& stop) {
    const Rules& rules = evidence.rules;
    if (rules.shapes != Shapes::Straight || rules.touching != Touching::Any ||
        rules.report == Report::Outline || rules.mines > 0 ||
        countOf(rules.ships) > mostShipsCounted || rules.area() > mostCellsCounted ||
        (std::ranges::max(rules.ships) - 1) * rules.width > 63)
        return {};
    const std::vector<int> symmetries = symmetriesOf(evidence);
    const auto tables = std::make_unique<Tables>();
    tables->ships = countOf(rules.ships);
    fillTables(*tables, rules, candidates, symmetries);

    std::vector<int> ships(rules.ships.size());
    std::iota(ships.begin(), ships.end(), 0);
    std::array halves{HalfCount(rules, *tables, 0, stop), HalfCount(rules, *tables, 1, stop)};
    inTwoHalves([&](int half) {
        halves[half].count.total =
            halves[half].cover(bitsOf(evidence.hits.cells(), rules), ships, tables->origins);
    });
    Count count = halves[0].count;
    count.add(halves[1].count);
    const CellMap<std::uint64_t> lopsided = count.cells;
    for (const Cell cell : CellSet::wholeBoard(rules).cells()) {
        std::uint64_t sum = 0;
        for (const int symmetry : symmetries)
            sum += lopsided[image(cell, symmetry, rules)];
        count.cells[cell] = sum / symmetries.size();
    }
    return count;
}

} // namespace seabattle
