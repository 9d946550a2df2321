#pragma once

#include "puzzle/survey.h"

namespace seabattle::detail {

/// Finds the steps of every technique but Suppose, in a position that it moves on.
class Reasoner {
public:
    explicit Reasoner(const Sea& sea) : m_sea(sea) {}

    const Sea& sea() const { return m_sea; }
    bool finished() const;
    /// The easiest step, by techniques up to `hardest`. Nothing if there is none, or a clash.
    std::optional<PuzzleStep> next(Technique hardest);
    /// The step of this technique at this focus, if it still proves anything.
    std::optional<PuzzleStep> find(Technique rule, int focus);
    void take(const Drawing& proved);
    /// What is plainly wrong here, or has been found wrong by a search for a step.
    std::optional<Clash> clash();

private:
    using Found = std::optional<PuzzleStep>;

    const Survey& survey() { return m_survey ? *m_survey : m_survey.emplace(m_sea); }
    Found first(Technique rule);
    static Cell cellAt(int focus) { return {focus / CellSet::rowCount, focus % CellSet::rowCount}; }

    // Easy, in easy_steps.cpp.
    Found fullLine(Line line) const;
    Found lastCells(Line line) const;
    Found corners(Cell cell) const;
    Found end(Cell cell) const;
    Found middle(Cell cell) const;
    Found wholeShip(Cell cell);
    // Medium, in ship_steps.cpp.
    Found onePlace(int length);
    Found goesOn(Cell cell);
    Found commonCells(int length);
    Found noShipFits();
    // Hard, in hard_steps.cpp.
    Found crowding(Cell cell) const;
    Found counting(Line::Axis axis, bool overflow);
    Found lineWays(Line line, bool many);
    Found shipWays(int length, bool many);

    Sea m_sea;
    std::optional<Survey> m_survey;
    std::optional<Clash> m_clash;
};

/// Gathers what some positions, one of which must be true, all agree on.
class Agreement {
public:
    void add(const Sea& way) {
        const Drawing known = way.drawing();
        m_common = m_ways++ == 0
                       ? known
                       : Drawing{m_common.ship & known.ship, m_common.water & known.water};
    }
    int ways() const { return m_ways; }
    const Drawing& common() const { return m_common; }

private:
    Drawing m_common;
    int m_ways = 0;
};

} // namespace seabattle::detail
