#include "engine/odds/small_board.h"

#include "rules/keep_out.h"

#include <cmath>
#include <unordered_map>

namespace seabattle::detail {
namespace {

using Mask = std::uint64_t;

constexpr int mostDraws = 120'000;
constexpr int mostSharingWork = 400'000;

/// The cells of a board as bits, in reading order.
class MaskBoard {
public:
    explicit MaskBoard(const Rules& rules) : m_width(rules.width) {
        for (int row = 0; row < rules.height; ++row)
            m_firstColumn |= Mask{1} << (row * m_width);
    }

    Mask of(const CellSet& cells) const {
        Mask mask = 0;
        for (const Cell cell : cells.cells())
            mask |= cell.column < m_width && cell.row * m_width + cell.column < smallBoard
                        ? Mask{1} << (cell.row * m_width + cell.column)
                        : 0;
        return mask;
    }
    Mask of(const Hull& hull) const {
        Mask mask = 0;
        for (int row = 0; row < hull.height(); ++row)
            mask |= Mask{hull.bits(row)} << ((hull.origin().row + row) * m_width);
        return mask;
    }
    Mask keepOut(Mask mask, Touching touching) const {
        if (touching == Touching::Any)
            return mask;
        const Mask wide = mask | ((mask & ~m_firstColumn) >> 1U) | ((mask << 1U) & ~m_firstColumn);
        const Mask spread = touching == Touching::None ? wide : mask;
        return wide | (spread << m_width) | (spread >> m_width);
    }

private:
    int m_width;
    Mask m_firstColumn = 0;
};

/// A group's places, by the known cells that they cover.
using Shares = std::map<Mask, std::vector<Mask>>;

Shares sharesOf(const PieceGroups& pieces, const PieceGroups::Group& group,
                const MaskBoard& board) {
    const Evidence& evidence = pieces.evidence;
    const Rules& rules = evidence.rules;
    const Mask known = board.of(pieces.known);
    std::unordered_map<Mask, std::vector<Mask>> shares;
    std::vector<Mask>& clear = shares[0];
    const auto add = [&](Mask place) {
        if ((place & known) == 0)
            clear.push_back(place);
        else if (group.mustBeSunk())
            shares[place & known].push_back(place);
    };
    if (group.anywhere.listed) {
        const Mask denied = board.of(KeepOut(rules, pieces.found).of(group.kind));
        for (const Hull& hull : *group.anywhere.listed) {
            if ((board.of(hull) & denied) == 0)
                add(board.of(hull));
        }
    }
    const Mask barred =
        board.of(evidence.clues[group.ship].barred | KeepOut(rules, pieces.found).of(group.kind));
    const ShipClues& clues = evidence.clues[group.ship];
    const bool told =
        !clues.required.empty() || !clues.quotas.empty() || !evidence.tally.afloat[group.ship];
    const Mask unfired = board.of(evidence.unfired());
    for (const Hull& shape : group.anywhere.listed ? std::span<const Hull>() : group.shapes) {
        const Mask first = shape.onBoard(rules) ? board.of(shape) : 0;
        for (int row = 0; row + shape.height() <= rules.height; ++row) {
            for (int column = 0; column + shape.width() <= rules.width; ++column) {
                const Mask place = first << (row * rules.width + column);
                if ((place & barred) == 0 &&
                    (told ? evidence.allows(group.ship, shape.at({row, column}))
                          : (place & unfired) != 0))
                    add(place);
            }
        }
    }
    return {std::make_move_iterator(shares.begin()), std::make_move_iterator(shares.end())};
}

constexpr std::array pieceKinds{PieceKind::Ship, PieceKind::Mine, PieceKind::Minesweeper,
                                PieceKind::Submarine};

struct Drawn {
    double weight = 1;                            ///< Zero if two pieces met.
    Mask targets = 0;                             ///< The ships and submarines.
    std::array<Mask, pieceKinds.size()> denied{}; ///< To a piece of each kind.
};

/// Shares the known cells out among the pieces in every way, and counts their places as if they
/// could not meet. A draw by those counts in which none do meet is a fair one.
class SharedDraw {
public:
    explicit SharedDraw(const PieceGroups& pieces)
        : m_rules(pieces.evidence.rules), m_board(m_rules), m_known(m_board.of(pieces.known)) {
        for (const PieceGroups::Group& group : pieces.groups)
            m_shares.push_back(sharesOf(pieces, group, m_board));
        for (int group = 0; group < countOf(pieces.groups); ++group) {
            Mask looseCells = 0;
            for (const Mask place : m_shares[group].at(0))
                looseCells |= std::has_single_bit(place) ? place : 0;
            for (int twin = 1; twin <= pieces.groups[group].count; ++twin) {
                m_pieces.push_back({pieces.groups[group].kind, &m_shares[group], looseCells});
                m_orders *= twin;
            }
        }
        // The piece with the most shares goes last, where it must take all that is left.
        std::ranges::stable_sort(m_pieces, {},
                                 [](const Slot& piece) { return piece.shares->size(); });
    }

    /// The layouts, with those in which pieces meet. Zero if they cannot be counted in time.
    double ways() {
        const double all = waysFrom(0, m_known);
        return m_workLeft > 0 ? all / m_orders : 0;
    }

    /// A piece of one cell that covers nothing known is laid last, on any cell that is left to it,
    /// and the draw weighs less the fewer those were.
    Drawn draw(Random& random) {
        Drawn drawn;
        Mask uncovered = m_known;
        m_loose.clear();
        for (const Slot& piece : m_pieces) {
            const std::vector<Step>& steps = piece.steps.at(uncovered);
            const double lot = random.fraction() * steps.back().waysSoFar;
            const Mask place =
                random.pick(*std::ranges::lower_bound(steps, lot, {}, &Step::waysSoFar)->places);
            if ((place & piece.looseCells) != 0)
                m_loose.push_back(&piece);
            else if ((place & drawn.denied[static_cast<int>(piece.kind)]) != 0)
                return {.weight = 0};
            else
                lay(piece.kind, place, drawn);
            uncovered &= ~place;
        }
        for (const Slot* piece : m_loose) {
            Mask free = piece->looseCells & ~drawn.denied[static_cast<int>(piece->kind)];
            if (free == 0)
                return {.weight = 0};
            drawn.weight *= 1.0 * std::popcount(free) / std::popcount(piece->looseCells);
            for (int skipped = random.below(std::popcount(free)); skipped > 0; --skipped)
                free &= free - 1;
            lay(piece->kind, Mask{1} << std::countr_zero(free), drawn);
        }
        return drawn;
    }

private:
    struct Step {
        const std::vector<Mask>* places;
        double waysSoFar;
    };
    struct Slot {
        PieceKind kind;
        const Shares* shares;
        Mask looseCells; ///< If it has one cell: its places that cover nothing known.
        std::unordered_map<Mask, std::vector<Step>> steps; ///< By the known cells left to cover.
    };

    void lay(PieceKind kind, Mask place, Drawn& drawn) const {
        for (const PieceKind other : pieceKinds)
            drawn.denied[static_cast<int>(other)] |=
                m_board.keepOut(place, touchingBetween(m_rules, kind, other));
        drawn.targets |= kind == PieceKind::Ship || kind == PieceKind::Submarine ? place : 0;
    }

    double waysFrom(int index, Mask uncovered) {
        if (index == countOf(m_pieces))
            return uncovered == 0 ? 1 : 0;
        Slot& piece = m_pieces[index];
        const auto [entry, added] = piece.steps.try_emplace(uncovered);
        std::vector<Step>& steps = entry->second;
        const auto [first, end] = index + 1 == countOf(m_pieces)
                                      ? piece.shares->equal_range(uncovered)
                                      : std::pair(piece.shares->begin(), piece.shares->end());
        for (auto share = first; added && share != end && --m_workLeft > 0; ++share) {
            const double ways =
                (share->first & ~uncovered) == 0
                    ? countOf(share->second) * waysFrom(index + 1, uncovered & ~share->first)
                    : 0;
            if (ways > 0)
                steps.push_back(
                    {&share->second, ways + (steps.empty() ? 0 : steps.back().waysSoFar)});
        }
        return steps.empty() ? 0 : steps.back().waysSoFar;
    }

    const Rules& m_rules;
    MaskBoard m_board;
    Mask m_known;
    std::vector<Shares> m_shares;
    std::vector<Slot> m_pieces;
    std::vector<const Slot*> m_loose;
    double m_orders = 1; ///< In which twins can take the same places.
    int m_workLeft = mostSharingWork;
};

} // namespace

std::optional<Sample> sampleSmallBoard(const PieceGroups& pieces, double goal) {
    const Rules& rules = pieces.evidence.rules;
    if (rules.area() > smallBoard)
        return {};
    SharedDraw shared(pieces);
    const double ways = shared.ways();
    Sample sample{Estimate(rules)};
    Estimate& estimate = sample.estimate;
    std::vector<Mask> rings;
    rings.reserve(pieces.rings.size());
    for (const CellSet& ring : pieces.rings)
        rings.push_back(MaskBoard(rules).of(ring));
    Random random(0);
    double squares = 0;
    int draws = 0;
    for (; ways > 0 && draws < mostDraws && sample.error > goal; ++draws) {
        const Drawn drawn = shared.draw(random);
        if (drawn.weight == 0 ||
            std::ranges::any_of(rings, [&](Mask ring) { return (ring & drawn.targets) == 0; }))
            continue;
        for (Mask rest = drawn.targets; rest != 0; rest &= rest - 1)
            estimate.cells.values()[std::countr_zero(rest)] += drawn.weight;
        estimate.total += drawn.weight;
        squares += drawn.weight * drawn.weight;
        // Three standard errors of a chance of one half.
        sample.error = std::min(1.5 * std::sqrt(squares) / estimate.total, 1.0);
    }
    if (estimate.total == 0)
        return {};
    for (double& weight : estimate.cells.values())
        weight *= ways / draws;
    estimate.total *= ways / draws;
    return sample;
}

} // namespace seabattle::detail
