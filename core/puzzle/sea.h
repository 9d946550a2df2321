#pragma once

#include "puzzle/puzzle.h"
#include <bit>

namespace seabattle::detail {

/// The cells of one line, a bit for each.
using LineBits = std::uint32_t;

template <typename Visit>
void forEachBit(LineBits bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// A value for each line, and for one more beyond each edge.
template <typename Value>
class ByLine {
public:
    Value& operator[](Line line) { return m_values[line.axis][line.index + 1]; }
    Value operator[](Line line) const { return m_values[line.axis][line.index + 1]; }

private:
    std::array<std::array<Value, limits::maxSide + 2>, 2> m_values{};
};

/// Where a ship may lie. A boat lies along its row.
struct Berth {
    Line line;
    int start = 0;
    int length = 1;

    LineBits bits() const { return ((1U << length) - 1) << start; }
    /// With the cell before it and the cell after.
    LineBits widened() const { return bits() | (bits() << 1U) | (bits() >> 1U); }
    Line beside(int step) const { return {line.axis, line.index + step}; }
    Cells cells() const;
};

/// A number for each length of ship.
using ByLength = std::array<int, limits::maxDecks + 1>;

/// A puzzle, set out for quick tests.
struct Clues {
    explicit Clues(const Puzzle& given);

    const Puzzle& puzzle;
    std::vector<Line> lines;
    std::array<LineBits, 2> whole{}; ///< By axis: all the cells of such a line.
    ByLength fleet{};
    /// Given parts, as seen along each line.
    ByLine<LineBits> firsts;
    ByLine<LineBits> lasts;
    ByLine<LineBits> middles;
    ByLine<LineBits> crossing; ///< Boats, and the ends of ships that lie across.
    CellSet longParts;
};

/// A position in a puzzle. It is cheap to copy.
class Sea {
public:
    Sea(const Clues& clues, const Drawing& known);

    const Clues& clues() const { return *m_clues; }
    Drawing drawing() const;
    CellSet openCells() const {
        return CellSet::wholeBoard(m_clues->puzzle.board()) - drawing().decided();
    }
    bool isDeck(Cell cell) const {
        return cell.column >= 0 && (ship({Line::Row, cell.row}) >> cell.column & 1U) != 0;
    }
    LineBits ship(Line line) const { return m_ship[line]; }
    LineBits open(Line line) const { return m_open[line]; }
    /// The open cells that the lines across still have a ship cell for.
    LineBits usable(Line line) const { return m_open[line] & ~m_spent[line.across(0).axis]; }
    bool isCounted(Line line) const { return m_need[line] < uncounted; }
    /// The ship cells that it lacks; more than any line has, if its count is hidden.
    int need(Line line) const { return m_need[line]; }

    /// These two leave alone the cells that are not open.
    void addShip(Line line, LineBits bits);
    void addWater(Line line, LineBits bits);
    void add(const Drawing& proved);
    /// A ship cell, with water at its corners.
    void addDeck(Cell cell);
    /// A whole ship, with water all round it.
    void put(const Berth& berth);

    /// Whether a ship here would agree with the cells, the given parts and the counts.
    bool fits(const Berth& berth) const;
    bool agreesWithParts(const Berth& berth) const;
    /// The places that fit, line by line, from the line with this index in the clues on.
    template <typename Visit>
    void forEachBerth(int length, int firstLine, const Visit& visit) const {
        const int end = length == 1 ? countOf(m_clues->puzzle.rows) : countOf(m_clues->lines);
        for (int index = firstLine; index < end; ++index) {
            const Line line = m_clues->lines[index];
            const LineBits room = m_ship[line] | (m_need[line] > 0 ? usable(line) : 0);
            LineBits starts = room;
            for (int deck = 1; deck < length; ++deck)
                starts &= room >> deck;
            forEachBit(starts, [&](int start) {
                if (const Berth berth{line, start, length}; fits(berth))
                    visit(berth, index);
            });
        }
    }
    /// A line that has too many ship cells, or can no longer get enough.
    std::optional<Line> starved() const;

private:
    static constexpr int uncounted = 50;

    const Clues* m_clues;
    ByLine<LineBits> m_ship;
    ByLine<LineBits> m_open;
    ByLine<std::int16_t> m_need;
    std::array<LineBits, 2> m_spent{}; ///< By axis: the lines that need no more.
};

} // namespace seabattle::detail
