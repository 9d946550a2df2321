#include "engine/weapons/forecast.h"

#include "engine/odds/dutchman.h"
#include "engine/odds/layout_tree.h"
#include "engine/weapons/information.h"
#include <numeric>

namespace seabattle::detail {

namespace {

constexpr int mostWorlds = 1000;
constexpr int forecastWork = 200'000;
constexpr int dutchmanForecastWork = 60'000;

int distanceTo(const Cells& targets, Cell from) {
    int distance = limits::maxSide;
    for (const Cell target : targets)
        distance = std::min(distance, stepsBetween(from, target));
    return distance;
}

} // namespace

Forecast::Forecast(const Evidence& evidence, const Events& seen, Random& random)
    : m_rules(evidence.rules), m_chances(m_rules) {
    std::vector<double> weights;
    if (m_rules.relocation) {
        const auto places = dutchmanPlaces(m_rules, seen, dutchmanForecastWork, random);
        for (const auto& [hull, weight] : places)
            weights.push_back(weight);
        keep(weights, [&](int index) {
            return (places[index].first.cellSet() - evidence.tally.fired).cells();
        });
        // Its shape need not be found, and it must be found again after each hit.
        const double likeliest = std::ranges::max(m_chances.values());
        m_doubt = empty() ? 0
                          : -log2Of(likeliest) + (evidence.tally.decksAfloat - 1) *
                                                     log2Of(evidence.unfired().size());
        return;
    }
    std::vector<CellSet> layouts;
    LayoutTree(evidence, ShipCandidates(evidence), {})
        .forEachPath(forecastWork, random, [&](const CellSet& targets, double weight) {
            layouts.push_back(targets);
            weights.push_back(weight);
        });
    keep(weights, [&](int index) { return (layouts[index] - evidence.tally.fired).cells(); });
    if (!empty())
        m_doubt = log2Of(std::accumulate(weights.begin(), weights.end(), 0.0) / countOf(weights));
}

void Forecast::keep(const std::vector<double>& weights,
                    const std::function<Cells(int)>& targetsOf) {
    const double stride = std::accumulate(weights.begin(), weights.end(), 0.0) / mostWorlds;
    double owed = stride / 2;
    for (int index = 0; index < countOf(weights) && stride > 0; ++index) {
        owed += weights[index];
        const double draws = std::floor(owed / stride);
        if (draws < 1)
            continue;
        owed -= draws * stride;
        const World& world = m_worlds.emplace_back(World{targetsOf(index), draws / mostWorlds});
        for (const Cell cell : world.targets)
            m_chances[cell] += world.share;
    }
}

CellMap<double> Forecast::bitsOfSonars() const {
    // By cell and distance.
    std::vector<std::array<double, limits::maxSide>> heard(m_rules.area());
    const CellSet board = CellSet::wholeBoard(m_rules);
    for (const World& world : m_worlds) {
        CellSet reached;
        CellSet front(world.targets);
        for (int distance = 0; !front.empty(); ++distance) {
            for (int row = 0; row < m_rules.height; ++row) {
                for (std::uint32_t rest = front.row(row); rest != 0; rest &= rest - 1)
                    heard[row * m_rules.width + std::countr_zero(rest)][distance] += world.share;
            }
            reached |= front;
            front = (reached.keepOut(Touching::None) & board) - reached;
        }
    }
    CellMap<double> bits(m_rules);
    for (int index = 0; index < m_rules.area(); ++index) {
        for (const double chance : heard[index])
            bits.values()[index] += bitsOfOutcome(chance);
    }
    return bits;
}

double Forecast::chanceAfterSonar(Cell sonar) const {
    std::vector<CellMap<double>> byDistance(farthestFrom(m_rules, sonar) + 1,
                                            CellMap<double>(m_rules));
    std::vector<double> best(byDistance.size());
    for (const World& world : m_worlds) {
        const int distance = distanceTo(world.targets, sonar);
        for (const Cell cell : world.targets)
            best[distance] = std::max(best[distance], byDistance[distance][cell] += world.share);
    }
    return std::accumulate(best.begin(), best.end(), 0.0);
}

} // namespace seabattle::detail
