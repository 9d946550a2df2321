#include "engine/odds/bitboard_count.h"

#include "engine/odds/bits128.h"
#include "engine/odds/effort.h"
#include "engine/odds/huge_pages.h"
#include "engine/odds/wide_vectors.h"

#include <memory>
#include <span>

namespace seabattle {
namespace {

constexpr int mostShipsCounted = 5;
constexpr int mostCellsCounted = 128;
constexpr int mostBerths = 2 * mostCellsCounted;
constexpr int laneCount = 32;

/// A place for a ship. A fleet of under five is filled up with ships that have no cells.
struct Berth {
    Bits128 cells;
    int first = 0;
    int end = 0;
    int stride = 1; ///< From each cell to the next.
    int joints = 0; ///< Where Footprints keeps the joints that run this way.
    std::uint64_t layouts = 0;
};

using Berths = std::vector<Berth*>;
using FleetBerths = std::array<Berths, mostShipsCounted>;

/// A number for each of several cases that are counted at once. It may wrap around on the way:
/// what it holds in the end is the ways to place two ships, which are fewer than 256 squared.
struct alignas(64) Lanes : std::array<std::uint16_t, laneCount> {};

// These work in place, since copies of lanes compile to slow code.
void addLanes(Lanes& __restrict to, const Lanes& __restrict from) {
    for (int lane = 0; lane < laneCount; ++lane)
        to[lane] += from[lane];
}

void addDifference(Lanes& __restrict to, const Lanes& plus, const Lanes& minus) {
    for (int lane = 0; lane < laneCount; ++lane)
        to[lane] += plus[lane] - minus[lane];
}

/// Weighted places, summed on each cell and on each joint between two cells. Two straight ships
/// that overlap share one cell more than they share joints, and so do three that overlap in pairs.
/// Cells less joints therefore counts each overlap once.
struct Footprints {
    /// The cells, then their joints with the cells to the left, then those with the cells above.
    std::array<Lanes, std::size_t{3} * mostCellsCounted> at;

    void add(const Berth& berth, const Lanes& weight) {
        for (int cell = berth.first; cell < berth.end; cell += berth.stride) {
            addLanes(at[cell], weight);
            if (cell != berth.first)
                addLanes(at[berth.joints + cell], weight);
        }
    }

    /// Adds the weight of the places that overlap this one to `sum`.
    void addMeeting(const Berth& berth, Lanes& sum) const {
        if (berth.first < berth.end)
            addLanes(sum, at[berth.first]);
        for (int cell = berth.first + berth.stride; cell < berth.end; cell += berth.stride)
            addDifference(sum, at[cell], at[berth.joints + cell]);
    }
};

/// Counts the ways to add the last three ships to several layouts of the first two, one to a lane.
///
/// Wherever one of the three lies, the other two may take any pair of places that avoid it, unless
/// those overlap each other. The pairs that do are all the overlapping pairs, less those where one
/// meets it and those where the other does, plus those where both do.
class LastThree {
public:
    using Ships = std::span<const Berths, 3>;

    /// Returns whether the lanes are full.
    bool add(Berth* first, Berth* second) {
        (first->cells | second->cells).forEach([&](int cell) { m_taken[cell][m_lanes] = 1; });
        m_firstTwo[m_lanes] = {first, second};
        return ++m_lanes == laneCount;
    }

    /// Credits the layouts to the places of all five ships, and empties the lanes.
    void count(Ships fleet) {
        if (m_lanes == 0)
            return;
        Totals totals{};
        withWideVectors([&] {
            for (int ship = 0; ship < 3; ++ship)
                findFreePlaces(m_ships[ship], fleet[ship]);
            for (int ship = 0; ship < 3; ++ship)
                subtractTriples(m_ships[ship], m_ships[(ship + 1) % 3], m_ships[(ship + 2) % 3]);
            for (int ship = 0; ship < 3; ++ship)
                findOverlaps(m_ships[ship], m_ships[(ship + 1) % 3], m_ships[(ship + 2) % 3],
                             fleet[ship]);
            for (int ship = 0; ship < 3; ++ship)
                totals = credit(m_ships[ship], fleet[ship]);
        });
        for (int lane = 0; lane < m_lanes; ++lane) {
            for (Berth* berth : m_firstTwo[lane])
                berth->layouts += totals[lane];
        }
        m_taken = {};
        m_lanes = 0;
    }

private:
    using Totals = std::array<std::uint32_t, laneCount>;

    struct Ship {
        std::array<Lanes, mostBerths> free;  ///< By place: 1 where it avoids the first two ships.
        std::array<Lanes, mostBerths> pairs; ///< By place: the other two's pairs that avoid it.
        Lanes places;
        Footprints footprints;
        Lanes othersOverlaps;     ///< The other two's overlapping pairs.
        Footprints whereOverlaps; ///< The same, to count those that meet a place.
    };

    void findFreePlaces(Ship& ship, const Berths& berths) {
        ship.places = ship.othersOverlaps = {};
        ship.footprints.at = {};
        const auto lanes = static_cast<std::uint16_t>(m_lanes);
        for (int place = 0; place < countOf(berths); ++place) {
            const Berth berth = *berths[place];
            Lanes taken{};
            for (int cell = berth.first; cell < berth.end; cell += berth.stride)
                addLanes(taken, m_taken[cell]);
            Lanes& free = ship.free[place];
            for (std::uint16_t lane = 0; lane < laneCount; ++lane)
                free[lane] = taken[lane] == 0 && lane < lanes ? 1 : 0;
            addLanes(ship.places, free);
            ship.footprints.add(berth, free);
        }
    }

    /// Where both of an overlapping pair meet a place, findOverlaps adds the pair twice.
    static void subtractTriples(Ship& __restrict ship, const Ship& one, const Ship& other) {
        for (int part = 0; part < countOf(ship.whereOverlaps.at); ++part) {
            for (int lane = 0; lane < laneCount; ++lane)
                ship.whereOverlaps.at[part][lane] =
                    -one.footprints.at[part][lane] * other.footprints.at[part][lane];
        }
    }

    static void findOverlaps(Ship& __restrict ship, Ship& __restrict one, Ship& __restrict other,
                             const Berths& berths) {
        for (int place = 0; place < countOf(berths); ++place) {
            const Berth berth = *berths[place];
            Lanes meetsOne{};
            Lanes meetsOther{};
            one.footprints.addMeeting(berth, meetsOne);
            other.footprints.addMeeting(berth, meetsOther);
            for (int lane = 0; lane < laneCount; ++lane) {
                ship.pairs[place][lane] =
                    (one.places[lane] - meetsOne[lane]) * (other.places[lane] - meetsOther[lane]);
                meetsOne[lane] *= ship.free[place][lane];
                meetsOther[lane] *= ship.free[place][lane];
            }
            addLanes(other.othersOverlaps, meetsOne);
            other.whereOverlaps.add(berth, meetsOne);
            one.whereOverlaps.add(berth, meetsOther);
        }
    }

    static Totals credit(const Ship& ship, const Berths& berths) {
        Totals totals{};
        for (int place = 0; place < countOf(berths); ++place) {
            Lanes pairs{};
            addDifference(pairs, ship.pairs[place], ship.othersOverlaps);
            ship.whereOverlaps.addMeeting(*berths[place], pairs);
            std::uint32_t sum = 0;
            for (int lane = 0; lane < laneCount; ++lane) {
                const std::uint16_t layouts = pairs[lane] * ship.free[place][lane];
                sum += layouts;
                totals[lane] += layouts;
            }
            berths[place]->layouts += sum;
        }
        return totals;
    }

    std::array<Ship, 3> m_ships{};
    std::array<Lanes, mostCellsCounted> m_taken{};
    std::array<std::array<Berth*, 2>, laneCount> m_firstTwo{};
    int m_lanes = 0;
};

Bits128 bitsOf(const Cells& cells, const Rules& rules) {
    Bits128 bits;
    for (const Cell cell : cells)
        bits |= Bits128::only(cell.row * rules.width + cell.column);
    return bits;
}

/// One half of the count: it takes every other set of lanes.
class HalfCount {
public:
    HalfCount(const Rules& rules, const ShipCandidates& candidates, int half,
              const std::stop_token& stop)
        : m_rules(rules), m_turn(half), m_stop(stop) {
        for (int ship = 0; ship < mostShipsCounted; ++ship) {
            if (ship >= countOf(rules.ships)) {
                m_berths[ship].emplace_back();
                continue;
            }
            for (const Hull& hull : *candidates.of(ship)) {
                const Bits128 cells = bitsOf(hull.cells(), rules);
                const bool upright = hull.height() > 1;
                const int stride = upright ? rules.width : 1;
                m_berths[ship].push_back({cells, cells.first(),
                                          cells.first() + cells.count() * stride, stride,
                                          (upright ? 2 : 1) * mostCellsCounted});
            }
        }
    }

    Count run(Bits128 hits) {
        FleetBerths fleet;
        for (int ship = 0; ship < mostShipsCounted; ++ship) {
            for (Berth& berth : m_berths[ship])
                fleet[ship].push_back(&berth);
        }
        shareOut(hits, fleet);
        Count count(m_rules);
        for (const Berths& berths : fleet) {
            for (const Berth* berth : berths)
                berth->cells.forEach(
                    [&](int cell) { count.cells.values()[cell] += berth->layouts; });
        }
        for (const Berth* berth : fleet[0])
            count.total += berth->layouts;
        return count;
    }

private:
    /// Gives each hit to a ship in every way, after which the ships need only avoid each other.
    void shareOut(Bits128 hits, const FleetBerths& fleet) {
        if (std::ranges::any_of(fleet, [](const Berths& berths) { return berths.empty(); }))
            return;
        checkStop(m_stop);
        if (!hits.any()) {
            countApart(fleet);
            return;
        }
        const Bits128 hit = Bits128::only(hits.first());
        const auto onHit = [&](const Berth* berth) { return (berth->cells & hit).any(); };
        for (int owner = 0; owner < mostShipsCounted; ++owner) {
            if (std::ranges::none_of(fleet[owner], onHit))
                continue;
            FleetBerths rest = fleet;
            for (int ship = 0; ship < mostShipsCounted; ++ship)
                std::erase_if(rest[ship],
                              [&](Berth* berth) { return onHit(berth) != (ship == owner); });
            shareOut(hits - hit, rest);
        }
    }

    /// Visits the places of the two ships that have the fewest.
    void countApart(FleetBerths fleet) {
        std::ranges::sort(fleet, {}, [](const Berths& berths) { return berths.size(); });
        const LastThree::Ships others = std::span(fleet).last<3>();
        int pairs = 0;
        for (Berth* first : fleet[0]) {
            checkStop(m_stop);
            for (Berth* second : fleet[1]) {
                if ((first->cells & second->cells).any())
                    continue;
                m_turn += pairs++ % laneCount == 0 ? 1 : 0;
                if (m_turn % 2 == 0 && m_lastThree->add(first, second))
                    m_lastThree->count(others);
            }
        }
        m_lastThree->count(others);
    }

    const Rules& m_rules;
    int m_turn;
    const std::stop_token& m_stop;
    std::array<std::vector<Berth>, mostShipsCounted> m_berths;
    std::shared_ptr<LastThree> m_lastThree =
        std::allocate_shared<LastThree>(HugePages<LastThree>());
};

} // namespace

std::optional<Count> countByBitboards(const Evidence& evidence, const ShipCandidates& candidates,
                                      const std::stop_token& stop) {
    const Rules& rules = evidence.rules;
    if (rules.shapes != Shapes::Straight || rules.touching != Touching::Any ||
        rules.report == Report::Outline || rules.mines > 0 || !evidence.openRings().empty() ||
        countOf(rules.ships) > mostShipsCounted || rules.area() > mostCellsCounted)
        return {};
    const Bits128 hits = bitsOf(evidence.hits.cells(), rules);
    std::array halves{Count(rules), Count(rules)};
    inTwoHalves(
        [&](int half) { halves[half] = HalfCount(rules, candidates, half, stop).run(hits); });
    halves[0].add(halves[1]);
    return halves[0];
}

} // namespace seabattle
