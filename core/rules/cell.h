#pragma once

#include <algorithm>
#include <compare>
#include <vector>

namespace seabattle {

/// A square of a board, counted from zero. Cells sort in reading order.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

using Cells = std::vector<Cell>;

inline Cells inReadingOrder(Cells cells) {
    std::ranges::sort(cells);
    return cells;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::ranges::find(range, value) != std::ranges::end(range);
}

/// A size as an int: counts in this game are small and are often subtracted.
template <typename Range>
int countOf(const Range& range) {
    return static_cast<int>(std::ranges::size(range));
}

} // namespace seabattle
