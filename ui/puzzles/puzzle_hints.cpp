#include "puzzles/puzzle_hints.h"

#include "puzzle/solver.h"
#include "puzzles/puzzle_words.h"
#include <ranges>

namespace seabattle {

int PuzzleHints::lastPage() const {
    if (!m_found || !m_found->step)
        return 0;
    return m_found->step->clash ? 3 + countOf(m_found->step->chain) : 2;
}

const PuzzleStep* PuzzleHints::linkShown() const {
    const std::vector<PuzzleStep>& chain = m_found->step->chain;
    return m_page >= 2 && m_page - 2 < countOf(chain) ? &chain[m_page - 2] : nullptr;
}

void PuzzleHints::goOn() {
    if (!m_found || m_page < lastPage())
        tellMore();
    else if (isWrong())
        Q_EMIT returnWanted(m_found->lastRight);
    else if (m_found->step)
        Q_EMIT moveWanted(Drawing(m_found->step->proved));
}

void PuzzleHints::tellMore() {
    m_page = std::min(m_page + 1, lastPage());
    if (!isShown())
        m_worker.run(
            [working = m_working, known = m_solution](const std::stop_token& stop) {
                Finding found{known, working.done};
                if (const PuzzleVerdict verdict =
                        known ? PuzzleVerdict() : solve(working.puzzle, stop);
                    verdict.solutions == 1)
                    found.solution = verdict.found.front();
                if (found.solution)
                    found.lastRight = working.lastRight(*found.solution);
                if (found.solution && found.lastRight == working.done)
                    found.step = nextStep(working.puzzle, working.drawing(), *found.solution, stop);
                return found;
            },
            [this](const Finding& found) {
                m_found = found;
                m_solution = found.solution;
                if (found.step || isWrong())
                    Q_EMIT began();
                Q_EMIT changed();
            });
    Q_EMIT changed();
}

void PuzzleHints::forget() {
    m_worker.cancel();
    m_found.reset();
    m_page = 0;
}

PuzzleHints::Words PuzzleHints::words(const Labels& labels) const {
    if (!m_found)
        return {tr("Let me think…")};
    if (isWrong())
        return {tr("Something that you drew is wrong."),
                tr("Look for it yourself, or go back to before it."), tr("Go back")};
    if (!m_found->step)
        return {tr("I cannot find a next step.")};
    const PuzzleStep& step = *m_found->step;
    const QString where = PuzzleWords::whereToLook(step, labels);
    if (m_page == 0)
        return {where, {}, tr("Why?")};
    if (m_page == lastPage())
        return {where, PuzzleWords::moveOf(step.proved, labels), tr("Do it for me")};
    if (m_page == 1)
        return {where, PuzzleWords::reasonOf(step, labels),
                step.clash ? tr("And then?") : tr("So what follows?")};
    if (const PuzzleStep* link = linkShown())
        return {PuzzleWords::whereToLook(*link, labels),
                PuzzleWords::reasonOf(*link, labels) +
                    (link->clash ? ' ' + PuzzleWords::of(*link->clash, labels) : QString()),
                tr("And then?")};
    return {tr("That cannot be!"), PuzzleWords::of(*step.clash, labels), tr("So what follows?")};
}

void PuzzleHints::draw(BoardPicture& picture) const {
    if (!m_found || !m_found->step)
        return;
    const PuzzleStep& step = *m_found->step;
    const PuzzleStep* link = linkShown();
    const PuzzleStep& shown = link != nullptr ? *link : step;
    const bool supposing = step.clash && m_page > 0 && m_page < lastPage();
    // The places of a ship would give the answer away at once.
    if (m_page > 0 || shown.places.empty())
        picture.lit = supposing && m_page == lastPage() - 1 ? step.clash->lit : shown.lit;
    for (const Cells& place : m_page > 0 ? shown.places : std::vector<Cells>())
        picture.places.emplace_back(place);
    for (const Line line : m_working.puzzle.lines())
        picture.counts[line.axis][line.index].lit =
            (m_working.puzzle.cellsOf(line) - picture.lit).empty();
    if (m_page == lastPage()) {
        picture.marks[Mark::Choice] = step.proved.decided();
        picture.supposed = step.proved;
    } else if (supposing) {
        picture.supposed = {step.proved.water, step.proved.ship};
        for (const PuzzleStep& earlier : step.chain | std::views::take(m_page - 1))
            picture.supposed = {picture.supposed.ship | earlier.proved.ship,
                                picture.supposed.water | earlier.proved.water};
    }
}

} // namespace seabattle
