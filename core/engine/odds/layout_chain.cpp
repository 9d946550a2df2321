#include "engine/odds/layout_chain.h"

namespace seabattle {
namespace {

constexpr int settlingSweeps = 16;
constexpr int triesInJump = 6;
constexpr int handOversInSweep = 6;
constexpr int slidesInSweep = 3;

} // namespace

LayoutChain::LayoutChain(PieceGroups& groups, const std::vector<Placed>& start, Random random)
    : m_groups(groups),
      m_rules(groups.evidence.rules),
      m_random(random),
      m_known(groups.known),
      m_aroundMines(touchingBetween(m_rules, PieceKind::Mine, PieceKind::Ship)),
      m_visits(m_rules) {
    for (const Piece& piece : groups.found)
        takenBy(piece.kind).toggle(Hull(piece.cells));
    for (const Placed& piece : start) {
        const PieceGroups::Group& group = groups.groups[piece.group];
        takenBy(group.kind).toggle(piece.hull);
        if (group.anywhere.size > 1)
            m_pieces.push_back(piece);
        else if (group.mustBeSunk())
            piece.hull.addTo(m_fixed);
    }
    CellSet disputed = groups.known - m_fixed;
    for (const ShipClues& clues : groups.evidence.clues)
        disputed -= clues.required;
    // Where nothing may touch, known cells that touch are of one ship, and one stands for all.
    const bool apart = m_rules.touching == Touching::None && m_rules.submarines == 0;
    while (const auto cell = disputed.nth(0)) {
        m_disputed.push_back(*cell);
        disputed -= apart ? disputed.joinedTo(*cell, Shapes::Free) : CellSet({*cell});
    }
    for (const CellSet& ring : groups.rings)
        m_ringCells.push_back(ring.cells());
    // Mirroring is dear, and needed only as far as the pieces are too hemmed in to jump.
    int stuck = 0;
    for (int i = 0; i < settlingSweeps; ++i)
        stuck += sweep();
    m_mirrorsInSweep =
        m_pieces.size() < 4 ? 0 : std::max(0, 3 * stuck / settlingSweeps - countOf(m_pieces)) / 2;
}

void LayoutChain::run(int sweeps) {
    for (int i = 0; i < sweeps; ++i) {
        sweep();
        for (int piece = 0; piece < countOf(m_pieces); ++piece) {
            if (m_groups.groups[m_pieces[piece].group].mustBeSunk())
                m_pieces[piece].hull.forEachCell([&](Cell cell) { ++m_visits.cells[cell]; });
        }
    }
    m_visits.total += sweeps;
    for (const Cell cell : m_fixed.cells())
        m_visits.cells[cell] = m_visits.total;
}

int LayoutChain::sweep() {
    int stuck = 0;
    for (int piece = 0; piece < countOf(m_pieces); ++piece) {
        if (!jump(piece)) {
            ++stuck;
            nudge(piece);
        }
    }
    for (int i = 0; i < handOversInSweep * countOf(m_disputed); ++i)
        handOver(m_random.pick(m_disputed));
    for (int ring = 0; ring < countOf(m_ringCells); ++ring) {
        const Cells& cells = m_ringCells[ring];
        for (int i = 0; i < slidesInSweep; ++i)
            slideAlong(m_groups.rings[ring], cells);
        for (int i = 0; i < handOversInSweep + countOf(cells); ++i)
            handOver(m_random.pick(cells));
    }
    for (int i = 0; i < m_mirrorsInSweep; ++i)
        mirror();
    return stuck;
}

/// Takes a piece to any place where it covers the same known cells.
bool LayoutChain::jump(int piece) {
    Placed& own = m_pieces[piece];
    const PieceKind kind = kindOf(piece);
    const int known = m_known.touches(own.hull) ? own.hull.cellsIn(m_groups.known) : 0;
    std::optional<Cell> through;
    if (known > 0)
        own.hull.forEachCell([&](Cell cell) {
            through = !through && m_groups.known.contains(cell) ? cell : through;
        });
    PieceGroups::Choices& choices = m_groups.choicesOf(own.group, through);
    const Hull before = own.hull;
    takenBy(kind).toggle(own.hull);
    bool landed = false;
    for (int i = 0; i < triesInJump && !landed; ++i) {
        const auto hull = m_groups.draw(choices, m_random);
        landed =
            hull && fits(kind, *hull) && (known == 0 || hull->cellsIn(m_groups.known) == known);
        own.hull = landed ? *hull : before;
        if (landed && !ringsAreMet()) {
            own.hull = before;
            landed = false;
        }
    }
    takenBy(kind).toggle(own.hull);
    m_groups.work += 2;
    return landed;
}

bool LayoutChain::ringsAreMet() const {
    return std::ranges::all_of(m_groups.rings, [this](const CellSet& ring) {
        ++m_groups.work;
        return std::ranges::any_of(m_pieces,
                                   [&](const Placed& piece) {
                                       return piece.hull.meets(ring) &&
                                              m_groups.groups[piece.group].mustBeSunk();
                                   }) ||
               !(ring & m_fixed).empty();
    });
}

/// Takes each piece on a ring to another place on it.
void LayoutChain::slideAlong(const CellSet& ring, const Cells& cells) {
    for (int piece = 0; piece < countOf(m_pieces); ++piece) {
        const int group = m_pieces[piece].group;
        if (!m_pieces[piece].hull.meets(ring) || !m_groups.groups[group].mustBeSunk())
            continue;
        const auto chanceToDraw = [&](const Hull& hull) {
            double chance = 0;
            hull.forEachCell([&](Cell cell) {
                if (ring.contains(cell))
                    chance += 1 / m_groups.waysToDraw(m_groups.choicesOf(group, cell), m_random);
            });
            return chance;
        };
        PieceGroups::Choices& choices = m_groups.choicesOf(group, m_random.pick(cells));
        const auto hull = choices.size > 0 ? m_groups.draw(choices, m_random) : std::nullopt;
        if (!hull)
            continue;
        const double back = chanceToDraw(m_pieces[piece].hull);
        const double forth = chanceToDraw(*hull);
        if (m_random.fraction() * forth < back) {
            m_changes.assign({{piece, *hull}});
            tryChanges();
        }
    }
}

void LayoutChain::nudge(int piece) {
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Hull& hull = m_pieces[piece].hull;
    m_changes.assign({{piece, hull.at(hull.origin() + m_random.pick(steps))}});
    tryChanges();
}

/// Puts another piece on a known cell or a ring's, and sends the one that was there anywhere.
void LayoutChain::handOver(Cell cell) {
    const auto owner = std::ranges::find_if(
        m_pieces, [cell](const Placed& piece) { return piece.hull.has(cell); });
    if (owner == m_pieces.end() || !m_groups.groups[owner->group].mustBeSunk())
        return;
    const int heir = m_random.below(countOf(m_pieces));
    const int heirsGroup = m_pieces[heir].group;
    if (&m_pieces[heir] == &*owner)
        return;
    const auto ways = [this](int group, std::optional<Cell> through) {
        return m_groups.waysToDraw(m_groups.choicesOf(group, through), m_random);
    };
    const auto draw = [this](int group, std::optional<Cell> through) {
        return m_groups.draw(m_groups.choicesOf(group, through), m_random);
    };
    double odds = ways(heirsGroup, cell);
    if (odds == 0)
        return;
    // One call to a statement, for each may draw, and the order must be the same everywhere.
    odds *= ways(owner->group, {});
    odds /= ways(owner->group, cell);
    odds /= ways(heirsGroup, {});
    if (m_random.fraction() >= odds)
        return;
    const auto onCell = draw(heirsGroup, cell);
    const auto elsewhere = onCell ? draw(owner->group, {}) : std::nullopt;
    if (!elsewhere)
        return;
    m_changes.assign({{heir, *onCell}, {static_cast<int>(owner - m_pieces.begin()), *elsewhere}});
    tryChanges();
}

/// Mirrors all that lies in the box around two pieces. On a crowded board, this is how a long ship
/// gets past its neighbours.
void LayoutChain::mirror() {
    const Hull a = m_random.pick(m_pieces).hull;
    const Hull b = m_random.pick(m_pieces).hull;
    const auto lastOf = [](const Hull& hull) {
        return hull.origin() + Cell{hull.height() - 1, hull.width() - 1};
    };
    const Cell first{std::min(a.origin().row, b.origin().row),
                     std::min(a.origin().column, b.origin().column)};
    Cell last{std::max(lastOf(a).row, lastOf(b).row), std::max(lastOf(a).column, lastOf(b).column)};
    enum Axis { Level, Upright, Both, Diagonal };
    const int axis = m_random.below(4);
    if (axis == Diagonal) {
        const int side = std::max(last.row - first.row, last.column - first.column);
        last = first + Cell{side, side};
    }
    const auto imageOf = [&](Cell cell) {
        if (axis == Diagonal)
            return first + Cell{cell.column - first.column, cell.row - first.row};
        return Cell{axis == Upright ? cell.row : first.row + last.row - cell.row,
                    axis == Level ? cell.column : first.column + last.column - cell.column};
    };
    m_changes.clear();
    for (int piece = 0; piece < countOf(m_pieces); ++piece) {
        const Hull& hull = m_pieces[piece].hull;
        if (hull.origin().row < first.row || hull.origin().column < first.column ||
            lastOf(hull).row > last.row || lastOf(hull).column > last.column)
            continue;
        m_image.clear();
        hull.forEachCell([&](Cell cell) { m_image.push_back(imageOf(cell)); });
        m_changes.push_back({piece, Hull(m_image)});
    }
    m_groups.work += countOf(m_pieces) / 4;
    tryChanges();
}

void LayoutChain::tryChanges() {
    m_groups.work += 4 * std::int64_t{countOf(m_changes)};
    int uncovered = 0;
    for (const auto& [piece, hull] : m_changes) {
        const PieceGroups::Group& group = m_groups.groups[m_pieces[piece].group];
        if (!hull.onBoard(m_rules) || !m_groups.allows(group, hull) ||
            (!group.mustBeSunk() && hull.meets(m_groups.known)))
            return;
        uncovered += m_pieces[piece].hull.cellsIn(m_groups.known) - hull.cellsIn(m_groups.known);
    }
    if (uncovered != 0)
        return;
    const std::array before{m_ships, m_mines, m_submarines};
    for (const Change& change : m_changes)
        takenBy(kindOf(change.piece)).toggle(m_pieces[change.piece].hull);
    const auto swapHulls = [this] {
        for (auto& [piece, hull] : m_changes)
            std::swap(m_pieces[piece].hull, hull);
    };
    if (std::ranges::all_of(m_changes, [this](const Change& change) {
            const bool room = fits(kindOf(change.piece), change.hull);
            takenBy(kindOf(change.piece)).toggle(change.hull);
            return room;
        })) {
        swapHulls();
        if (ringsAreMet())
            return;
        swapHulls();
    }
    std::tie(m_ships, m_mines, m_submarines) = std::tie(before[0], before[1], before[2]);
}

bool LayoutChain::fits(PieceKind kind, const Hull& hull) const {
    const Touching fromMines = kind == PieceKind::Submarine ? Touching::Any : m_aroundMines;
    return !m_ships.touches(hull, kind == PieceKind::Ship ? m_rules.touching : fromMines) &&
           (m_rules.mines == 0 || !m_mines.touches(hull, fromMines)) &&
           (m_rules.submarines == 0 || !m_submarines.touches(hull));
}

Occupancy& LayoutChain::takenBy(PieceKind kind) {
    if (kind == PieceKind::Ship)
        return m_ships;
    return kind == PieceKind::Submarine ? m_submarines : m_mines;
}

} // namespace seabattle
