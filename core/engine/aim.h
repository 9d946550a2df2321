#pragma once

#include "engine/chart.h"
#include "rules/random.h"

namespace seabattle {

/// Gathers the shots of one turn from groups of cells, offered from the best to the worst.
class ShotList {
public:
    ShotList(const Chart& chart, int count, Random& random)
        : m_chart(chart), m_count(count), m_random(random), m_open(chart.evidence.unfired()) {}

    bool full() const { return countOf(m_shots) >= m_count; }
    /// Of these cells, the ones still worth a shot: not fired at, chosen, marked or mined.
    CellSet open(const CellSet& cells) const {
        return (cells & m_open) - m_chart.border - m_chart.evidence.tally.disclosedMines;
    }

    /// Takes one of the open cells at random. False if there is none, or no need.
    bool takeOne(const CellSet& cells) { return take(open(cells)); }
    void takeAll(const CellSet& cells) {
        while (takeOne(cells)) {
        }
    }
    /// A disclosed cell is a sure hit, even in a border, where it is a submarine.
    void takeDisclosed() {
        while (take(m_chart.evidence.tally.disclosedShips & m_open)) {
        }
    }
    /// Makes up the count with whatever is left, borders and known mines last.
    Cells finish() {
        takeAll(m_open);
        while (take(m_open - m_chart.evidence.tally.disclosedMines) || take(m_open)) {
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

    const Chart& m_chart;
    int m_count;
    Random& m_random;
    CellSet m_open;
    Cells m_shots;
};

/// The cells next to hits that no wreck explains, where the same ship may go on.
CellSet besideOpenHits(const Chart& chart);

/// A beginner: random fire, finishing off what it hits.
Cells aimAsCadet(const Chart& chart, int count, Random& random);

/// By the book: finishes wounded ships, then walks the diagonals of the longest ship afloat.
Cells aimAsMate(const Chart& chart, int count, Random& random);

} // namespace seabattle
