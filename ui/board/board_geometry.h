#pragma once

#include "rules/cell.h"

#include <QRect>

#include <cmath>

namespace seabattle {

/// Where a board's cells are on screen. With the letters at the side it is drawn transposed.
struct BoardGeometry {
    /// Beyond a cell's width, so that the frame cuts no label of a small cell.
    static constexpr int labelRoom = 4;

    int width = 10;
    int height = 10;
    bool transposed = false;
    int cellSize = 30;
    QPoint origin; ///< The top left corner of the first cell.

    /// Between a board cell and its row and column on screen, in either direction.
    Cell turned(Cell cell) const { return transposed ? Cell{cell.column, cell.row} : cell; }
    int across() const { return transposed ? height : width; }
    int down() const { return transposed ? width : height; }

    QRect grid() const { return {origin, QSize(across(), down()) * cellSize}; }
    QRect rectOf(Cell cell) const {
        const Cell seen = turned(cell);
        return {origin + QPoint(seen.column, seen.row) * cellSize, QSize(cellSize, cellSize)};
    }
    std::optional<Cell> cellAt(QPointF point) const {
        const QPointF offset = (point - origin) / cellSize;
        const Cell cell = turned(
            {static_cast<int>(std::floor(offset.y())), static_cast<int>(std::floor(offset.x()))});
        return clamped(cell) == cell ? std::optional(cell) : std::nullopt;
    }
    Cell clamped(Cell cell) const {
        return {std::clamp(cell.row, 0, height - 1), std::clamp(cell.column, 0, width - 1)};
    }
};

} // namespace seabattle
