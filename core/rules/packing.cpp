#include "rules/packing.h"

#include "rules/keep_out.h"
#include "rules/shapes.h"

#include <bit>

namespace seabattle {
namespace {

constexpr int attempts = 60;
constexpr int stepsInFirstAttempt = 400'000;
constexpr int stepsInLaterAttempts = 30'000;
constexpr int shapesKept = 80;

/// Pieces that can stand in for each other.
struct Group {
    PieceKind kind;
    int decks;
    std::vector<Hull> shapes;
    std::vector<int> waiting;
};

/// Walks the board in reading order; each cell starts a piece or is left empty.
class Packer {
public:
    Packer(const Rules& rules, const Layout& start)
        : m_rules(rules), m_board(CellSet::wholeBoard(rules)), m_layout(start) {
        for (int i = 0; i < countOf(start); ++i) {
            if (start[i].placed())
                continue;
            if (goesAnywhere(start[i].kind))
                m_fillers.push_back(i);
            else
                groupFor(start[i]).waiting.push_back(i);
        }
        std::ranges::stable_sort(m_groups, std::greater{}, &Group::decks);
    }

    Packing run() {
        int decks = 0;
        for (const Piece& piece : m_layout)
            decks += piece.decks;
        if (decks > m_rules.area())
            return {.impossible = true};
        const KeepOut start(m_rules, m_layout);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            m_stepsLeft = attempt == 0 ? stepsInFirstAttempt : stepsInLaterAttempts;
            if (fillFrom(0, start))
                return {m_layout};
            if (m_stepsLeft > 0)
                return {.impossible = m_allShapesKept};
            reorder(attempt);
        }
        return {};
    }

private:
    bool goesAnywhere(PieceKind kind) const {
        return kind == PieceKind::Submarine || (kind != PieceKind::Ship && m_rules.minesTouch);
    }

    Group& groupFor(const Piece& piece) {
        for (Group& group : m_groups) {
            if (group.kind == piece.kind && group.decks == piece.decks)
                return group;
        }
        return m_groups.emplace_back(Group{piece.kind, piece.decks, compactShapes(piece.decks)});
    }

    std::vector<Hull> compactShapes(int decks) {
        // Shapes joined only by corners are many, and seldom help a fleet to fit.
        const Shapes kinds = std::min(m_rules.shapes, Shapes::Bent);
        const auto all = shapesOf(decks, kinds);
        std::vector<Hull> shapes(all.begin(), all.end());
        std::ranges::stable_sort(
            shapes, {}, [](const Hull& hull) { return (hull.width() + 1) * (hull.height() + 1); });
        if (countOf(shapes) > shapesKept || (kinds != m_rules.shapes && decks > 1))
            m_allShapesKept = false;
        shapes.resize(std::min(countOf(shapes), shapesKept));
        return shapes;
    }

    /// A search that is stuck deep down gains more from a new order than from more steps.
    void reorder(int attempt) {
        Random random(attempt);
        if (attempt % 2 == 1)
            random.shuffle(m_groups);
        else
            std::ranges::stable_sort(m_groups, std::greater{}, &Group::decks);
        for (Group& group : m_groups) {
            if (group.shapes.size() > 1 && random.oneIn(2))
                std::swap(group.shapes.front(), group.shapes[1]);
        }
    }

    /// Whether the waiting ships could still fit, by area alone, from this cell on.
    bool hasRoom(Cell from, const KeepOut& keepOut) const {
        const bool apart = m_rules.touching == Touching::None;
        int needed = 0;
        for (const Group& group : m_groups) {
            if (group.kind == PieceKind::Ship || apart)
                needed += countOf(group.waiting) *
                          (apart ? leastClaim(m_rules, group.decks) : group.decks);
        }
        int room = 0;
        std::uint32_t above = 0;
        for (int row = from.row; row <= m_rules.height && room < needed; ++row) {
            std::uint32_t open = m_board.row(row) & ~keepOut.of(PieceKind::Ship).row(row);
            if (row == from.row)
                open &= ~0U << from.column;
            const std::uint32_t claimed = open | (open << 1U);
            room += std::popcount(apart ? claimed | above : open);
            above = claimed;
        }
        return room >= needed;
    }

    bool fillFrom(int index, const KeepOut& keepOut) {
        if (std::ranges::all_of(m_groups, [](const Group& group) { return group.waiting.empty(); }))
            return addFillers(keepOut);
        for (; index < m_rules.area() && m_stepsLeft > 0; ++index) {
            const Cell cell{index / m_rules.width, index % m_rules.width};
            if (keepOut.of(PieceKind::Ship).contains(cell))
                continue;
            if (!hasRoom(cell, keepOut))
                return false;
            for (Group& group : m_groups) {
                if (!group.waiting.empty() && startPieceAt(index, cell, group, keepOut))
                    return true;
            }
        }
        return false;
    }

    bool startPieceAt(int index, Cell cell, Group& group, const KeepOut& keepOut) {
        const int piece = group.waiting.back();
        group.waiting.pop_back();
        for (const Hull& shape : group.shapes) {
            const Hull hull = shape.at(cell - shape.firstCell());
            --m_stepsLeft;
            if (!hull.onBoard(m_rules) || hull.meets(keepOut.of(group.kind)))
                continue;
            KeepOut next = keepOut;
            next.add(group.kind, hull);
            if (fillFrom(index + 1, next)) {
                m_layout[piece].cells = hull.cells();
                return true;
            }
        }
        group.waiting.push_back(piece);
        return false;
    }

    bool addFillers(const KeepOut& keepOut) {
        const Cells open = (m_board - keepOut.of(PieceKind::Submarine)).cells();
        for (int i = 0; i < countOf(m_fillers); ++i)
            m_layout[m_fillers[i]].cells = {open[i]};
        return true;
    }

    const Rules& m_rules;
    CellSet m_board;
    Layout m_layout;
    std::vector<Group> m_groups;
    std::vector<int> m_fillers; ///< Pieces that take any empty cell, and so go in last.
    bool m_allShapesKept = true;
    int m_stepsLeft = 0;
};

} // namespace

Packing pack(const Rules& rules, const Layout& start) {
    return Packer(rules, start).run();
}

int leastClaim(const Rules& rules, int decks) {
    if (rules.shapes == Shapes::Straight)
        return 2 * (decks + 1);
    constexpr std::array<int, limits::maxDecks> squarest{4, 6, 8, 9, 11, 12, 14, 15};
    // Two decks that meet at a corner claim 7, and other loose shapes more than compact ones too.
    return squarest[decks - 1];
}

} // namespace seabattle
