#include "puzzle/solver.h"

#include "puzzle/counting.h"
#include "puzzle/supposing.h"

namespace seabattle {

namespace {

std::optional<Clash> clashOfTotals(const Puzzle& puzzle) {
    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        const Puzzle::Counts& counts = puzzle.countsOf(axis);
        int total = 0;
        for (const std::optional<int>& count : counts)
            total += count.value_or(0);
        const int decks = puzzle.board().decks();
        if (total > decks || (total < decks && !contains(counts, std::optional<int>())))
            return Clash{.kind = Clash::Kind::Total, .line = {axis}, .length = total};
    }
    return {};
}

} // namespace

Difficulty PuzzleVerdict::difficulty() const {
    return steps.empty()
               ? Difficulty::Easy
               : difficultyOf(std::ranges::max_element(steps, {}, &PuzzleStep::rule)->rule);
}

PuzzleVerdict solve(const Puzzle& puzzle, const std::stop_token& stop) {
    if (const auto clash = clashOfTotals(puzzle))
        return {.solutions = 0, .clash = clash};
    const detail::Clues clues(puzzle);
    detail::Reasoner reasoner(detail::Sea(clues, {}));
    PuzzleVerdict verdict;
    const auto take = [&](const std::optional<PuzzleStep>& step) {
        if (step)
            reasoner.take(verdict.steps.emplace_back(*step).proved);
        return step && !stop.stop_requested();
    };
    while (take(reasoner.next(Technique::ManyWays))) {
    }
    verdict.clash = reasoner.clash();
    const auto found = verdict.clash ? std::vector<CellSet>()
                                     : firstTwoSolutions(puzzle, reasoner.sea().drawing(), stop);
    if (!found)
        return verdict;
    verdict.found = *found;
    verdict.solutions = countOf(*found);
    if (verdict.solutions != 1)
        return verdict;
    detail::Supposer supposer(found->front(), stop);
    while (take(reasoner.next(Technique::ManyWays)) ||
           (!reasoner.finished() && take(supposer.find(reasoner.sea())))) {
    }
    return verdict;
}

std::optional<PuzzleStep> nextStep(const Puzzle& puzzle, const Drawing& drawn,
                                   const CellSet& solution, const std::stop_token& stop) {
    const detail::Clues clues(puzzle);
    detail::Reasoner reasoner(detail::Sea(clues, drawn));
    const auto step = reasoner.next(Technique::ManyWays);
    return step ? step : detail::Supposer(solution, stop).find(reasoner.sea());
}

} // namespace seabattle
