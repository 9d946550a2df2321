#include "puzzle/counting.h"

#include "puzzle/survey.h"

namespace seabattle {

namespace {

using detail::Berth;
using detail::Sea;

class Backtracker {
public:
    Backtracker(const detail::ByLength& fleet, const std::stop_token& stop)
        : m_left(fleet), m_stop(stop) {}

    /// First gives a ship to each ship cell that is `loose`.
    void cover(const Sea& sea, const CellSet& loose) {
        const auto cell = loose.nth(0);
        if (!cell) {
            place(sea, limits::maxDecks, 0, 0);
            return;
        }
        for (int length = limits::maxDecks; length > 0; --length) {
            for (int way = 0; way < (length == 1 ? 1 : 2 * length) && m_left[length] > 0; ++way) {
                const Line::Axis axis = way < length ? Line::Row : Line::Column;
                const Berth berth{Line::through(*cell, axis),
                                  (axis == Line::Row ? cell->column : cell->row) - way % length,
                                  length};
                if (berth.start >= 0 && berth.start + length <= limits::maxSide && sea.fits(berth))
                    attempt(sea, berth,
                            [&](const Sea& next) { cover(next, loose - CellSet(berth.cells())); });
            }
        }
    }

    bool gaveUp() const { return m_triesLeft <= 0 && found.size() < 2; }

    std::vector<CellSet> found;

private:
    template <typename GoOn>
    void attempt(const Sea& sea, const Berth& berth, const GoOn& goOn) {
        if (m_triesLeft <= 0)
            return;
        m_triesLeft = m_stop.stop_requested() ? 0 : m_triesLeft - 1;
        Sea next = sea;
        next.put(berth);
        --m_left[berth.length];
        if (!next.starved())
            goOn(next);
        ++m_left[berth.length];
    }

    /// Ships of one length take their places in order, so that no solution comes twice.
    void place(const Sea& sea, int length, int firstLine, int firstStart) {
        if (length == 0) {
            finish(sea);
        } else if (m_left[length] == 0) {
            place(sea, length - 1, 0, 0);
        } else {
            const int lastLine = length == 1 ? firstRowInNeed(sea) : 2 * limits::maxSide;
            sea.forEachBerth(length, firstLine, [&](const Berth& berth, int line) {
                if ((sea.ship(berth.line) & berth.bits()) == 0 && line <= lastLine &&
                    (line > firstLine || berth.start >= firstStart))
                    attempt(sea, berth,
                            [&](const Sea& next) { place(next, length, line, berth.start); });
            });
        }
    }

    /// Boats come last, so none may pass a row that still lacks a cell.
    static int firstRowInNeed(const Sea& sea) {
        Line row;
        while (row.index < countOf(sea.clues().puzzle.rows) &&
               (sea.need(row) == 0 || !sea.isCounted(row)))
            ++row.index;
        return row.index;
    }

    void finish(const Sea& sea) {
        if (std::ranges::any_of(sea.clues().lines, [&](Line line) {
                return sea.isCounted(line) && sea.need(line) != 0;
            }))
            return;
        found.push_back(sea.drawing().ship);
        if (found.size() == 2)
            m_triesLeft = 0;
    }

    detail::ByLength m_left;
    const std::stop_token& m_stop;
    int m_triesLeft = 3'000'000;
};

} // namespace

std::optional<std::vector<CellSet>> firstTwoSolutions(const Puzzle& puzzle, const Drawing& known,
                                                      const std::stop_token& stop) {
    const detail::Clues clues(puzzle);
    const Sea sea(clues, known);
    Backtracker search(clues.fleet, stop);
    search.cover(sea, sea.drawing().ship);
    return search.gaveUp() ? std::nullopt : std::optional(search.found);
}

} // namespace seabattle
