#pragma once

#include "rules/rules.h"

#include <cstdint>

namespace seabattle {

/// A value for each cell of a board.
template <typename Value>
class CellMap {
public:
    explicit CellMap(const Rules& rules) : m_width(rules.width), m_values(rules.area()) {}

    Value& operator[](Cell cell) { return m_values[cell.row * m_width + cell.column]; }
    const Value& operator[](Cell cell) const { return m_values[cell.row * m_width + cell.column]; }

    /// In reading order.
    std::vector<Value>& values() { return m_values; }
    const std::vector<Value>& values() const { return m_values; }

    void add(const CellMap& other, Value times = 1) {
        for (std::size_t i = 0; i < m_values.size(); ++i)
            m_values[i] += other.m_values[i] * times;
    }

private:
    int m_width;
    std::vector<Value> m_values;
};

/// Layouts in all, and those with a ship on each cell: exact numbers, or the weights of a sample.
template <typename Number>
struct Census {
    explicit Census(const Rules& rules) : cells(rules) {}

    void add(const Census& other) {
        total += other.total;
        cells.add(other.cells);
    }

    Number total = 0;
    CellMap<Number> cells;
};

using Count = Census<std::uint64_t>;
using Estimate = Census<double>;

} // namespace seabattle
