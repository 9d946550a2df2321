#include "engine/deduction/salvo_marks.h"

#include "engine/deduction/ship_candidates.h"
#include "engine/odds/effort.h"
#include "rules/random.h"

namespace seabattle {
namespace {

/// In tests of a place. Every question gets a little, before the hard ones get what is left.
constexpr std::int64_t workForSalvos = 60'000'000;
constexpr std::array<std::int64_t, 2> workForQuestion{200'000, 10'000'000};

/// Asks of each place and each cell whether some layout agrees. One layout that is found answers
/// many such questions at once. Ships whose places are not listed take no part, which can only
/// make it prove less.
class SalvoSearch {
public:
    SalvoSearch(const Evidence& evidence, const ShipCandidates& candidates, std::stop_token stop)
        : m_touching(evidence.rules.touching),
          m_stop(std::move(stop)),
          m_neverBare(evidence.tally.fired) {
        for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
            auto& own = m_ships.emplace_back();
            for (const Hull& hull : candidates.of(ship).value_or(std::vector<Hull>()))
                own.push_back({hull});
            if (!candidates.of(ship))
                m_neverBare -= candidates.reach(ship);
        }
    }

    /// False if the answers cannot all be true.
    bool run() {
        for (const std::int64_t work : workForQuestion) {
            for (int ship = 0; ship < countOf(m_ships); ++ship) {
                if (!m_ships[ship].empty() && !testPlacesOf(ship, work))
                    return false;
            }
            for (const Cell cell : (m_neverBare - hits).cells()) {
                if (m_neverBare.contains(cell) && m_workLeft > 0 &&
                    refutes(optionsBeside(CellSet({cell})), work))
                    hits.insert(cell);
            }
        }
        return true;
    }

    std::vector<Hull> placesOf(int ship) const {
        std::vector<Hull> hulls;
        for (const Place& place : m_ships[ship])
            hulls.push_back(place.hull);
        return hulls;
    }

    CellSet hits;

private:
    struct Place {
        Hull hull;
        bool met = false; ///< In some layout.
    };
    /// The places still open to one ship that is not yet laid.
    struct Options {
        int ship;
        std::vector<const Hull*> hulls;
    };

    bool testPlacesOf(int ship, std::int64_t work) {
        std::vector<Place>& places = m_ships[ship];
        for (int index = countOf(places) - 1; index >= 0 && m_workLeft > 0; --index) {
            if (places[index].met)
                continue;
            std::vector<Options> options = optionsBeside({});
            std::ranges::find(options, ship, &Options::ship)->hulls = {&places[index].hull};
            if (refutes(options, work))
                places.erase(places.begin() + index);
        }
        return !places.empty();
    }

    std::vector<Options> optionsBeside(const CellSet& barred) {
        std::vector<Options> all;
        for (int ship = 0; ship < countOf(m_ships); ++ship) {
            if (m_ships[ship].empty())
                continue;
            Options& options = all.emplace_back(Options{ship});
            for (const Place& place : m_ships[ship]) {
                if (!place.hull.meets(barred))
                    options.hulls.push_back(&place.hull);
            }
            m_workLeft -= countOf(m_ships[ship]);
        }
        return all;
    }

    /// True only on proof that these options hold no layout.
    bool refutes(const std::vector<Options>& options, std::int64_t work) {
        checkStop(m_stop);
        m_giveUpAt = std::max<std::int64_t>(m_workLeft - work, 0);
        m_laid.assign(m_ships.size(), nullptr);
        if (!lay(options))
            return m_workLeft > m_giveUpAt;
        noteLayout();
        return false;
    }

    /// Lays the ship with the fewest options first, from a random one on, so that layouts vary.
    bool lay(const std::vector<Options>& options) {
        if (options.empty())
            return true;
        const Options& next = *std::ranges::min_element(
            options, {}, [](const Options& own) { return own.hulls.size(); });
        const int count = countOf(next.hulls);
        const int first = count > 0 ? m_random.below(count) : 0;
        for (int i = 0; i < count && m_workLeft > m_giveUpAt; ++i) {
            m_laid[next.ship] = next.hulls[(first + i) % count];
            if (lay(without(options, next.ship)))
                return true;
        }
        return false;
    }

    /// The other ships' options beside one that is laid. It stops at a ship that has none.
    std::vector<Options> without(const std::vector<Options>& options, int laid) {
        const CellSet denied = m_laid[laid]->keepOut(m_touching);
        std::vector<Options> rest;
        for (const Options& own : options) {
            if (own.ship == laid)
                continue;
            auto& hulls = rest.emplace_back(Options{own.ship}).hulls;
            hulls.reserve(own.hulls.size());
            std::ranges::copy_if(own.hulls, std::back_inserter(hulls),
                                 [&](const Hull* hull) { return !hull->meets(denied); });
            m_workLeft -= countOf(own.hulls) + 8;
            if (hulls.empty())
                break;
        }
        return rest;
    }

    /// Each ship may also move to any of its places that the others leave free.
    void noteLayout() {
        CellSet covered;
        for (int ship = 0; ship < countOf(m_ships); ++ship) {
            CellSet denied;
            for (int other = 0; other < countOf(m_ships); ++other) {
                if (m_laid[other] != nullptr)
                    m_laid[other]->addTo(other == ship ? covered : denied,
                                         other == ship ? Touching::Any : m_touching);
            }
            for (Place& place : m_ships[ship])
                place.met = place.met || !place.hull.meets(denied);
            m_workLeft -= countOf(m_ships[ship]);
        }
        m_neverBare &= covered;
    }

    Touching m_touching;
    std::stop_token m_stop;
    std::vector<std::vector<Place>> m_ships; ///< Empty for a ship that is not listed.
    CellSet m_neverBare; ///< The cells fired at that every layout so far has covered.
    std::vector<const Hull*> m_laid;
    Random m_random{0};
    std::int64_t m_workLeft = workForSalvos;
    std::int64_t m_giveUpAt = 0;
};

} // namespace

DeducedBoard workOutSalvos(const Evidence& evidence, const std::stop_token& stop) {
    const ShipCandidates candidates(evidence);
    SalvoSearch search(evidence, candidates, stop);
    if (evidence.contradictory || candidates.impossible() || !search.run())
        return DeducedBoard::withoutSearch(evidence, {});

    std::vector<ShipCandidates::Places> places;
    std::vector<Cells> wrecks;
    CellSet reach;
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (!candidates.of(ship)) {
            places.emplace_back();
            reach |= candidates.reach(ship);
            continue;
        }
        const std::vector<Hull>& own = *places.emplace_back(search.placesOf(ship));
        for (const Hull& hull : own)
            hull.addTo(reach);
        if (own.size() == 1 && !evidence.tally.afloat[ship])
            wrecks.push_back(own.front().cells());
    }
    DeducedBoard board = DeducedBoard::withoutSearch(evidence, wrecks);
    board.hits |= search.hits;
    board.misses |= evidence.tally.fired - reach;
    board.places = std::move(places);
    return board;
}

} // namespace seabattle
