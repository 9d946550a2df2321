#pragma once

#include "engine/deduction/evidence.h"
#include "engine/odds/cell_map.h"
#include "rules/random.h"

namespace seabattle {

/// Gathers the shots of one turn from groups of cells, offered from the best to the worst.
class ShotList {
public:
    ShotList(const Evidence& evidence, const CellSet& border, int count, Random& random)
        : m_tally(evidence.tally),
          m_border(border | evidence.quiet),
          m_count(count),
          m_random(random),
          m_open(evidence.unfired()) {}

    bool full() const { return countOf(m_shots) >= m_count; }
    const Cells& taken() const { return m_shots; }
    /// The cells still worth a shot: not fired at, chosen, marked or mined.
    CellSet open() const { return m_open - m_border - m_tally.disclosedMines; }

    /// Takes one of the open cells at random. False if there is none, or no need.
    bool takeOne(const CellSet& cells) { return take(cells & open()); }
    void takeAll(const CellSet& cells) {
        while (takeOne(cells)) {
        }
    }
    /// Takes an open cell with the highest score, if that is above zero.
    bool takeBest(const CellMap<double>& scores) {
        const Cells cells = open().cells();
        double highest = 0;
        for (const Cell cell : cells)
            highest = std::max(highest, scores[cell]);
        CellSet best;
        for (const Cell cell : cells) {
            if (scores[cell] > highest * (1 - 1e-9))
                best.insert(cell);
        }
        return take(best);
    }
    /// A disclosed cell is a sure hit, even in a border, where it is a submarine.
    void takeDisclosed() {
        while (take(m_tally.disclosedShips & m_open)) {
        }
    }
    /// Makes up the count with whatever is left, borders and known mines last.
    Cells finish() {
        takeAll(m_open);
        while (take(m_open - m_tally.disclosedMines) || take(m_open)) {
        }
        return m_shots;
    }

private:
    bool take(const CellSet& cells) {
        if (full() || cells.empty())
            return false;
        m_shots.push_back(*cells.nth(m_random.below(cells.size())));
        m_open.erase(m_shots.back());
        return true;
    }

    const Tally& m_tally;
    CellSet m_border;
    int m_count;
    Random& m_random;
    CellSet m_open;
    Cells m_shots;
};

/// Every `step`th diagonal of `waters`: all 2 × step such patterns, empty ones too.
inline std::vector<CellSet> diagonalsOf(const CellSet& waters, int step) {
    std::vector<CellSet> patterns(2 * static_cast<std::size_t>(step));
    for (const Cell cell : waters.cells()) {
        patterns[(cell.row + cell.column) % step].insert(cell);
        patterns[step + (cell.row + step * limits::maxSide - cell.column) % step].insert(cell);
    }
    return patterns;
}

} // namespace seabattle
