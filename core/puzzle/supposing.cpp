#include "puzzle/supposing.h"

namespace seabattle::detail {

namespace {

constexpr int longestChain = 200;
/// What the search for a step of a hard technique costs, in steps of the others.
constexpr int hardWork = 20;

Reasoner supposing(const Sea& sea, const PuzzleStep& step) {
    Reasoner reasoner(sea);
    reasoner.take({step.proved.water, step.proved.ship});
    return reasoner;
}

/// The same step without one link of its chain, if that still ends in a clash.
std::optional<PuzzleStep> without(int skipped, const PuzzleStep& step, const Sea& sea,
                                  Technique hardest) {
    Reasoner reasoner = supposing(sea, step);
    std::vector<PuzzleStep> chain;
    for (int index = 0; index < countOf(step.chain) && !reasoner.clash(); ++index) {
        const PuzzleStep& link = step.chain[index];
        if (const auto again =
                index == skipped ? std::nullopt : reasoner.find(link.rule, link.focus)) {
            reasoner.take(again->proved);
            chain.push_back(*again);
        }
    }
    // A hard technique may be needed to see the clash.
    if (!reasoner.clash() && hardest > Technique::Crowding)
        reasoner.next(hardest);
    const auto clash = reasoner.clash();
    return clash ? std::optional(PuzzleStep{.rule = step.rule,
                                            .proved = step.proved,
                                            .lit = step.lit,
                                            .cell = step.cell,
                                            .chain = chain,
                                            .clash = clash})
                 : std::nullopt;
}

PuzzleStep shortenedChain(PuzzleStep step, const Sea& sea, Technique hardest) {
    for (int index = countOf(step.chain) - 1; index >= 0; --index) {
        if (auto shorter =
                index < countOf(step.chain) ? without(index, step, sea, hardest) : std::nullopt)
            step = std::move(*shorter);
    }
    return step;
}

} // namespace

std::optional<PuzzleStep> Supposer::find(const Sea& sea) {
    for (const Effort effort :
         {Effort{Technique::Crowding, 6}, {Technique::ManyWays, 2}, {Technique::Suppose, 1}}) {
        if (auto step = findBy(effort, sea, false))
            return step;
    }
    return {};
}

std::optional<PuzzleStep> Supposer::findBy(const Effort& effort, const Sea& sea, bool nested) {
    const auto length = [](const PuzzleStep& step) { return countOf(step.chain); };
    const bool quick = effort.hardest == Technique::Crowding && !nested;
    std::vector<PuzzleStep> found;
    for (const Cell cell : sea.openCells().cells()) {
        const bool enough = countOf(found) == effort.candidates;
        if (enough && !quick)
            break;
        // Inside a false position, the solution tells nothing.
        const bool ship = nested || !m_solution.contains(cell);
        if (auto step = refute(sea, cell, ship, effort.hardest,
                               enough ? length(found.back()) - 1 : longestChain)) {
            found.insert(std::ranges::upper_bound(found, length(*step), {}, length),
                         std::move(*step));
            found.resize(std::min(countOf(found), effort.candidates));
        }
    }
    for (PuzzleStep& step : found) {
        if (effort.hardest != Technique::Suppose)
            step = shortenedChain(step, sea, effort.hardest);
    }
    return found.empty() ? std::nullopt : std::optional(std::ranges::min(found, {}, length));
}

std::optional<PuzzleStep> Supposer::refute(const Sea& sea, Cell cell, bool ship, Technique hardest,
                                           int mostSteps) {
    PuzzleStep step{.rule = Technique::Suppose, .lit = CellSet({cell}), .cell = cell};
    (ship ? step.proved.water : step.proved.ship).insert(cell);
    Reasoner reasoner = supposing(sea, step);
    while (!reasoner.clash() && countOf(step.chain) < mostSteps && m_workLeft > 0 &&
           !m_stop.stop_requested()) {
        auto link = reasoner.next(hardest);
        m_workLeft -= hardest > Technique::Crowding && (!link || link->rule > Technique::Crowding)
                          ? hardWork
                          : 1;
        if (!link && !reasoner.clash() && hardest == Technique::Suppose)
            link = findBy({Technique::Crowding, 1}, reasoner.sea(), true);
        if (!link)
            break;
        reasoner.take(link->proved);
        step.chain.push_back(std::move(*link));
    }
    step.clash = reasoner.clash();
    return step.clash ? std::optional(std::move(step)) : std::nullopt;
}

} // namespace seabattle::detail
