#include "engine/placement/placement.h"

#include "engine/odds/effort.h"
#include "engine/placement/perelman.h"
#include "rules/keep_out.h"
#include "rules/packing.h"
#include "rules/presets.h"
#include "rules/shapes.h"

#include <limits>

namespace seabattle {
namespace {

constexpr int shakesPerPiece = 300;
constexpr std::int64_t samplingWork = 10'000'000;

/// The weight of a long ship's place, by how it meets the edges of the board.
struct EdgeWeights {
    int inland = 1;
    int endOnEdge = 1;
    int alongEdge = 1;
    int inCorner = 1; ///< The greatest.

    int of(const Hull& hull, const Rules& rules) const {
        const Cell first = hull.origin();
        const bool onEndRow = first.row == 0 || first.row + hull.height() == rules.height;
        const bool onEndColumn = first.column == 0 || first.column + hull.width() == rules.width;
        if (hull.liesAlongEdge(rules))
            return onEndRow && onEndColumn ? inCorner : alongEdge;
        return onEndRow || onEndColumn ? endOnEdge : inland;
    }
};

constexpr EdgeWeights edgeStyle{.alongEdge = 10, .inCorner = 10};
/// Under Milton Bradley rules, these put a ship on a corner 18% of the time, on another cell of an
/// edge 19% and in the centre 15%.
constexpr EdgeWeights peoplesStyle{3, 9, 5, 14};

/// Draws every piece independently and starts over at the first clash, which makes all layouts
/// equally likely. Retrying only the piece that clashed would not.
class Sampler {
public:
    Sampler(const Rules& rules, const Layout& start, const EdgeWeights& weights)
        : m_rules(rules),
          m_board(CellSet::wholeBoard(rules)),
          m_layout(start),
          m_start(rules, start) {
        for (int i = 0; i < countOf(start); ++i) {
            if (!start[i].placed())
                m_slots.push_back({i, start[i].kind, start[i].decks});
        }
        // Long ships clash soonest, so they go first.
        std::ranges::stable_sort(m_slots, std::greater{}, &Slot::decks);
        for (Slot& slot : m_slots)
            listChoices(slot, weights);
        boundOpenCells();
    }

    std::optional<Layout> draw(std::int64_t mostWork, Random& random, const std::stop_token& stop) {
        while (!m_stuck && m_work < mostWork) {
            checkStop(stop);
            if (tryOnce(random)) {
                for (const Slot& slot : m_slots)
                    m_layout[slot.piece].cells = slot.drawn.cells();
                return m_layout;
            }
        }
        return {};
    }

private:
    struct Slot {
        int piece;
        PieceKind kind;
        int decks;
        std::vector<Hull> choices; ///< Empty where there are too many to list.
        EdgeWeights weights;
        int mostOpenCells = 0; ///< For a single cell: a bound on the places left to it.
        Hull drawn;
    };

    void listChoices(Slot& slot, const EdgeWeights& weights) {
        slot.weights = slot.decks > 1 ? weights : EdgeWeights{};
        const auto places =
            placesFor(shapesOf(slot.decks, m_rules.shapes), m_rules, m_start.of(slot.kind), 20'000);
        if (!places)
            return;
        m_stuck = m_stuck || places->empty();
        for (const Hull& hull : *places)
            slot.choices.insert(slot.choices.end(), slot.weights.of(hull, m_rules), hull);
    }

    /// A single cell is drawn among a fixed number of places that is sure to include all the open
    /// ones. That is as fair as drawing among all cells, and fails far less often.
    void boundOpenCells() {
        int claimed = 0;
        int occupied = 0;
        bool apart = m_rules.touching == Touching::None;
        for (Slot& slot : m_slots) {
            apart = apart && touchingBetween(m_rules, slot.kind, PieceKind::Ship) == Touching::None;
            const int denied = apart ? claimed - (m_rules.width + m_rules.height + 1) : 0;
            slot.mostOpenCells = std::max(
                1, std::min(countOf(slot.choices), m_rules.area() - std::max(denied, occupied)));
            claimed += leastClaim(m_rules, slot.decks);
            occupied += slot.decks;
        }
    }

    Hull drawUnlisted(const Slot& slot, Random& random) const {
        for (;;) {
            const Hull hull = drawHull(shapesOf(slot.decks, m_rules.shapes), m_rules, random);
            const int weight = slot.weights.of(hull, m_rules);
            if (weight == slot.weights.inCorner || random.below(slot.weights.inCorner) < weight)
                return hull;
        }
    }

    bool tryOnce(Random& random) {
        KeepOut keepOut = m_start;
        for (Slot& slot : m_slots) {
            m_work += slot.decks == 1 || slot.choices.empty() ? 4 : 1;
            const CellSet& denied = keepOut.of(slot.kind);
            if (slot.decks == 1) {
                const auto cell = (m_board - denied).nth(random.below(slot.mostOpenCells));
                if (!cell)
                    return false;
                slot.drawn = slot.choices.front().at(*cell);
            } else {
                slot.drawn =
                    slot.choices.empty() ? drawUnlisted(slot, random) : random.pick(slot.choices);
                if (slot.drawn.meets(denied))
                    return false;
            }
            keepOut.add(slot.kind, slot.drawn);
        }
        return true;
    }

    const Rules& m_rules;
    CellSet m_board;
    Layout m_layout;
    KeepOut m_start;
    std::vector<Slot> m_slots;
    std::int64_t m_work = 0;
    bool m_stuck = false; ///< Some piece has no place at all.
};

/// Moves the pieces that `start` left out about at random, so that a packed layout varies.
Layout shake(const Rules& rules, const Layout& start, Layout layout, Random& random) {
    if (std::ranges::none_of(start, &Piece::placed)) {
        const bool flipRows = random.oneIn(2);
        const bool flipColumns = random.oneIn(2);
        for (Piece& piece : layout) {
            for (Cell& cell : piece.cells)
                cell = {flipRows ? rules.height - 1 - cell.row : cell.row,
                        flipColumns ? rules.width - 1 - cell.column : cell.column};
        }
    }
    for (int round = 0; round < 10 * countOf(layout); ++round) {
        const int index = random.below(countOf(layout));
        if (start[index].placed())
            continue;
        Piece& piece = layout[index];
        const CellSet denied = keepOutFor(rules, layout, piece.kind, index);
        for (int i = 0; i < shakesPerPiece; ++i) {
            const Hull hull = drawHull(shapesOf(piece.decks, rules.shapes), rules, random);
            if (!hull.meets(denied)) {
                piece.cells = hull.cells();
                break;
            }
        }
    }
    return layout;
}

std::optional<Placement> sample(const Rules& rules, const Layout& start, const EdgeWeights& weights,
                                Random& random, const std::stop_token& stop) {
    const Packing packing = pack(rules, start);
    if (!packing.layout)
        return {};
    // A preset is known to be roomy, so there the draw is never given up.
    const bool roomy = presetOf(rules) != nullptr && std::ranges::none_of(start, &Piece::placed);
    const auto mostWork = roomy ? std::numeric_limits<std::int64_t>::max() : samplingWork;
    if (auto layout = Sampler(rules, start, weights).draw(mostWork, random, stop))
        return Placement{std::move(*layout)};
    return Placement{shake(rules, start, *packing.layout, random), true};
}

std::optional<Placement> spread(const Rules& rules, const Layout& start, Random& random,
                                const std::stop_token& stop) {
    Rules apart = rules;
    apart.touching = Touching::None;
    apart.minesTouch = false;
    // A submarine may touch anything, so it stands in as a mine, which may not.
    Layout standIns = start;
    for (Piece& piece : standIns)
        piece.kind = piece.kind == PieceKind::Submarine ? PieceKind::Mine : piece.kind;
    auto placement = sample(apart, standIns, {}, random, stop);
    for (int i = 0; placement && i < countOf(start); ++i)
        placement->layout[i].kind = start[i].kind;
    return placement;
}

std::optional<Placement> packed(const Rules& rules, const Layout& start, bool inCorner,
                                Random& random, const std::stop_token& stop) {
    const Packing packing = pack(rules, start);
    if (!packing.layout)
        return {};
    Layout longShips = shake(rules, start, *packing.layout, random);
    std::vector<int> movable;
    for (int i = 0; i < countOf(start); ++i) {
        if (start[i].decks == 1)
            longShips[i] = start[i];
        else if (!start[i].placed())
            movable.push_back(i);
    }
    if (!inCorner)
        return sample(rules, packIntoLeastWater(rules, longShips, movable, random), {}, random,
                      stop);
    const Cell corner{random.below(2) * (rules.height - 1), random.below(2) * (rules.width - 1)};
    return sample(rules, packIntoCorner(rules, longShips, movable, corner, random), {}, random,
                  stop);
}

} // namespace

std::optional<Placement> placeRest(const Rules& rules, const Layout& start, Style style,
                                   Random& random, const std::stop_token& stop) {
    if (style == Style::Uniform || style == Style::Edge)
        return sample(rules, start, style == Style::Edge ? edgeStyle : EdgeWeights{}, random, stop);
    auto placement = style == Style::Spread ? spread(rules, start, random, stop)
                                            : packed(rules, start, true, random, stop);
    if (placement)
        return placement;
    placement = sample(rules, start, {}, random, stop);
    if (placement)
        placement->approximate = true;
    return placement;
}

std::optional<Placement> placeRest(const Rules& rules, const Layout& start, Style style,
                                   Random& random) {
    return placeRest(rules, start, style, random, {});
}

Placement placeFleet(const Rules& rules, Style style, Random& random) {
    // checkRules() has found a layout by the same search that backs every style.
    return placeRest(rules, emptyLayout(rules), style, random).value();
}

Placement placeInLeastWater(const Rules& rules, Random& random) {
    if (auto placement = packed(rules, emptyLayout(rules), false, random, {}))
        return *placement;
    return {placeFleet(rules, Style::Uniform, random).layout, true};
}

Placement placeAsPeopleDo(const Rules& rules, Random& random) {
    return sample(rules, emptyLayout(rules), peoplesStyle, random, {}).value();
}

} // namespace seabattle
