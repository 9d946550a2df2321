#include "rules/shapes.h"

#include <mutex>

namespace seabattle {
namespace {

/// Redelmeier's enumeration: grows each connected shape once, from its first cell.
class ShapeGrower {
public:
    ShapeGrower(int decks, Shapes shapes) : m_decks(decks) {
        m_steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        if (shapes == Shapes::Free)
            m_steps.insert(m_steps.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
    }

    std::vector<Hull> all() {
        m_reached.insert(root);
        grow({root});
        return std::move(m_shapes);
    }

private:
    static constexpr Cell root{1, limits::maxDecks + 1};

    void grow(Cells untried) {
        while (!untried.empty()) {
            m_cells.push_back(untried.back());
            untried.pop_back();
            if (countOf(m_cells) == m_decks)
                m_shapes.push_back(Hull(m_cells).at({}));
            else
                growAroundLast(untried);
            m_cells.pop_back();
        }
    }

    void growAroundLast(Cells untried) {
        const CellSet reachedBefore = m_reached;
        for (const Cell step : m_steps) {
            const Cell next = m_cells.back() + step;
            if (next > root && !m_reached.contains(next)) {
                m_reached.insert(next);
                untried.push_back(next);
            }
        }
        grow(std::move(untried));
        m_reached = reachedBefore;
    }

    int m_decks;
    Cells m_steps;
    Cells m_cells;
    CellSet m_reached;
    std::vector<Hull> m_shapes;
};

std::vector<Hull> straightShapes(int decks) {
    Cells across;
    Cells down;
    for (int i = 0; i < decks; ++i) {
        across.push_back({0, i});
        down.push_back({i, 0});
    }
    if (decks == 1)
        return {Hull(across)};
    return {Hull(across), Hull(down)};
}

} // namespace

std::span<const Hull> shapesOf(int decks, Shapes shapes) {
    struct Entry {
        std::once_flag made;
        std::vector<Hull> hulls;
    };
    static std::array<std::array<Entry, limits::maxDecks>, 3> catalogue;
    Entry& entry = catalogue.at(static_cast<int>(shapes)).at(decks - 1);
    std::call_once(entry.made, [&] {
        entry.hulls =
            shapes == Shapes::Straight ? straightShapes(decks) : ShapeGrower(decks, shapes).all();
    });
    return entry.hulls;
}

bool isShape(const Cells& cells, Shapes shapes) {
    if (cells.empty() || CellSet(cells).joinedTo(cells.front(), shapes).size() != countOf(cells))
        return false;
    if (shapes != Shapes::Straight)
        return true;
    const Cell first = cells.front();
    return std::ranges::all_of(cells, [&](Cell cell) { return cell.row == first.row; }) ||
           std::ranges::all_of(cells, [&](Cell cell) { return cell.column == first.column; });
}

std::optional<std::vector<Hull>> placesFor(std::span<const Hull> shapes, const Rules& rules,
                                           const CellSet& blocked, int most) {
    std::vector<Hull> places;
    const Cells open = (CellSet::wholeBoard(rules) - blocked).cells();
    for (const Hull& shape : shapes) {
        const Cell first = shape.firstCell();
        for (const Cell cell : open) {
            const Hull hull = shape.at(cell - first);
            if (hull.onBoard(rules) && !hull.meets(blocked))
                places.push_back(hull);
        }
        if (countOf(places) > most)
            return {};
    }
    return places;
}

} // namespace seabattle
