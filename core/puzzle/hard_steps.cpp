#include "puzzle/reasoner.h"

namespace seabattle::detail {

namespace {

/// How many ways are gone through, and how many tries it may take to find them.
struct Patience {
    static Patience of(bool many) { return many ? Patience{20, 600} : Patience{6, 120}; }

    int ways;
    int tries;
};

constexpr int mostLinesCounted = 4;

/// Calls `visit` with each choice of `count` of the bits, until it returns false.
template <typename Visit>
bool forEachChoice(LineBits among, int count, const Visit& visit, LineBits chosen = 0) {
    if (count == 0)
        return visit(chosen);
    for (; std::popcount(among) >= count; among &= among - 1) {
        if (!forEachChoice(among & (among - 1), count - 1, visit,
                           chosen | (1U << std::countr_zero(among))))
            return false;
    }
    return true;
}

/// The lines across some lines, and what they can or must put into them.
struct Band {
    Band(const Sea& sea, Line::Axis axis, LineBits lines, bool least) {
        forEachBit(lines, [&](int index) { needed += sea.need({axis, index}); });
        forEachBit(sea.clues().whole[axis], [&](int place) {
            const Line across = Line{axis}.across(place);
            const int inside = std::popcount(sea.open(across) & lines);
            const int outside = std::popcount(sea.open(across)) - inside;
            const int forced = sea.isCounted(across) ? std::max(0, sea.need(across) - outside) : 0;
            shares[place] = least ? forced : std::min(sea.need(across), inside);
            given += shares[place];
        });
    }

    int needed = 0;
    int given = 0;
    std::array<int, limits::maxSide> shares{};
};

/// What follows if each line across puts just its share into the band.
Sea withShares(Sea sea, Line::Axis axis, LineBits lines, const Band& band) {
    const Sea before = sea;
    forEachBit(sea.clues().whole[axis], [&](int place) {
        const Line across = Line{axis}.across(place);
        const auto settle = [&](LineBits part, int ships) {
            if (ships == 0)
                sea.addWater(across, part);
            else if (ships == std::popcount(part))
                sea.addShip(across, part);
        };
        settle(before.open(across) & lines, band.shares[place]);
        settle(before.open(across) & ~lines, before.need(across) - band.shares[place]);
    });
    return sea;
}

/// With water in the lines that are full. Nothing if the other ships then plainly cannot lie.
std::optional<Sea> settled(Sea way) {
    if (way.starved())
        return {};
    for (const Line line : way.clues().lines)
        way.addWater(line, way.need(line) == 0 ? ~0U : 0);
    return Survey(way).clash ? std::nullopt : std::optional(way);
}

/// Lays out the longest ships in every way that leaves each line enough cells.
class ShipWays {
public:
    ShipWays(const Survey& survey, int shortest, Patience patience)
        : m_survey(survey), m_patience(patience) {
        for (int length = limits::maxDecks; length >= shortest; --length)
            m_lengths.insert(m_lengths.end(), std::max(survey.left[length], 0), length);
    }

    /// False if there are too many.
    bool go(const Sea& sea, std::size_t from = 0) {
        if (m_path.size() == m_lengths.size()) {
            const auto way = settled(sea);
            if (!way)
                return true;
            agreement.add(*way);
            for (const Berth& berth : m_path) {
                if (Cells cells = berth.cells(); !contains(places, cells))
                    places.push_back(std::move(cells));
            }
            return agreement.ways() <= m_patience.ways;
        }
        const int length = m_lengths[m_path.size()];
        const std::vector<Berth>& berths = m_survey.berths[length];
        for (std::size_t index = !m_path.empty() && m_path.back().length == length ? from : 0;
             index < berths.size(); ++index) {
            if (!sea.fits(berths[index]))
                continue;
            Sea way = sea;
            way.put(berths[index]);
            m_path.push_back(berths[index]);
            if (++m_tries > m_patience.tries || (!way.starved() && !go(way, index + 1)))
                return false;
            m_path.pop_back();
        }
        return true;
    }

    Agreement agreement;
    std::vector<Cells> places;

private:
    const Survey& m_survey;
    Patience m_patience;
    std::vector<int> m_lengths;
    std::vector<Berth> m_path;
    int m_tries = 0;
};

} // namespace

Reasoner::Found Reasoner::crowding(Cell cell) const {
    Sea way = m_sea;
    way.addDeck(cell);
    const auto line = way.starved();
    if (!line)
        return {};
    return PuzzleStep{.proved = {.water = CellSet({cell})},
                      .lit = m_sea.clues().puzzle.cellsOf(*line),
                      .line = *line,
                      .cell = cell,
                      .count = m_sea.need(*line)};
}

Reasoner::Found Reasoner::counting(Line::Axis axis, bool overflow) {
    LineBits wanting = 0;
    for (const Line line : m_sea.clues().lines)
        wanting |= line.axis == axis && m_sea.isCounted(line) && m_sea.need(line) > 0
                       ? 1U << line.index
                       : 0;
    const Drawing known = m_sea.drawing();
    Found step;
    const auto look = [&](LineBits lines) {
        const Band band(m_sea, axis, lines, overflow);
        if (overflow ? band.given < band.needed : band.given > band.needed)
            return true;
        CellSet lit;
        forEachBit(lines, [&](int index) { lit |= m_sea.clues().puzzle.cellsOf({axis, index}); });
        if (band.given != band.needed)
            m_clash = {.kind = Clash::Kind::Counts, .line = {axis}, .lit = lit};
        else if (const Drawing after = withShares(m_sea, axis, lines, band).drawing();
                 after != known)
            step = {.proved = after,
                    .lit = lit,
                    .line = {axis, std::countr_zero(lines)},
                    .count = band.needed};
        return !step && !m_clash;
    };
    // With many lines to choose from, nobody would find a larger set.
    const int most = std::popcount(wanting) > 10 ? 2 : mostLinesCounted;
    for (int count = 2; count <= most && forEachChoice(wanting, count, look); ++count) {
    }
    return step;
}

Reasoner::Found Reasoner::lineWays(Line line, bool many) {
    const Patience patience = Patience::of(many);
    if (!m_sea.isCounted(line) || m_sea.need(line) <= 0)
        return {};
    Agreement agreement;
    int tries = 0;
    const bool few = forEachChoice(m_sea.usable(line), m_sea.need(line), [&](LineBits chosen) {
        Sea way = m_sea;
        forEachBit(chosen, [&](int place) { way.addDeck(line.at(place)); });
        if (const auto possible = settled(way))
            agreement.add(*possible);
        return ++tries <= patience.tries / 4 && agreement.ways() <= patience.ways;
    });
    if (!few)
        return {};
    const CellSet cells = m_sea.clues().puzzle.cellsOf(line);
    if (agreement.ways() == 0) {
        m_clash = {.kind = Clash::Kind::TooFew, .line = line, .lit = cells};
        return {};
    }
    return PuzzleStep{
        .proved = agreement.common(), .lit = cells, .line = line, .count = agreement.ways()};
}

Reasoner::Found Reasoner::shipWays(int length, bool many) {
    ShipWays ways(survey(), length, Patience::of(many));
    if (survey().left[length] <= 0 || length == 1 || !ways.go(m_sea))
        return {};
    if (ways.agreement.ways() == 0) {
        m_clash = {.kind = Clash::Kind::NoRoom, .length = length};
        return {};
    }
    PuzzleStep step{.proved = ways.agreement.common(),
                    .length = length,
                    .count = ways.agreement.ways(),
                    .places = ways.places};
    for (const Cells& place : step.places)
        step.lit |= CellSet(place);
    return step;
}

} // namespace seabattle::detail
