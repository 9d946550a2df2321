#pragma once

#include "puzzle/reasoner.h"
#include <stop_token>

namespace seabattle::detail {

/// Looks for a cell whose other choice leads by a short chain of steps to a clash.
class Supposer {
public:
    /// `solution` only tells it which choices are worth a try.
    Supposer(const CellSet& solution, std::stop_token stop)
        : m_solution(solution), m_stop(std::move(stop)) {}

    /// Nothing if it finds none before its work runs out.
    std::optional<PuzzleStep> find(const Sea& sea);

private:
    struct Effort {
        Technique hardest;
        int candidates; ///< The chains that are compared, once shortened.
    };

    std::optional<PuzzleStep> findBy(const Effort& effort, const Sea& sea, bool nested);
    std::optional<PuzzleStep> refute(const Sea& sea, Cell cell, bool ship, Technique hardest,
                                     int mostSteps);

    CellSet m_solution;
    std::stop_token m_stop;
    int m_workLeft = 600'000;
};

} // namespace seabattle::detail
