// How fast puzzles are made, proved and hinted at. Usage: bench_puzzles [FILE].
// With a file of puzzles, one JSON value to a line, it also tells how those are explained.

#include "puzzle/counting.h"
#include "puzzle/maker.h"
#include "record/puzzle_text.h"
#include "support/samples.h"

#include <QElapsedTimer>
#include <cstdio>
#include <numeric>

using namespace seabattle;

namespace {

class Times {
public:
    template <typename Work>
    auto of(const Work& work) {
        QElapsedTimer clock;
        clock.start();
        auto result = work();
        m_times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        return result;
    }

    void print(const QString& what) {
        std::ranges::sort(m_times);
        std::printf("%-24s mean %7.2f ms, 99th percentile %7.2f ms\n", qPrintable(what),
                    std::reduce(m_times.begin(), m_times.end()) / countOf(m_times),
                    m_times[m_times.size() * 99 / 100]);
    }

private:
    std::vector<double> m_times;
};

int linksIn(const PuzzleStep& step) {
    int links = countOf(step.chain);
    for (const PuzzleStep& link : step.chain)
        links += linksIn(link);
    return links;
}

void explainAll(const std::vector<Puzzle>& puzzles) {
    Times proofs;
    Times hints;
    int explained = 0;
    int unsupposed = 0;
    int withFewWays = 0;
    int longest = 0;
    for (const Puzzle& puzzle : puzzles) {
        const auto solutions = proofs.of([&] { return firstTwoSolutions(puzzle); });
        if (!solutions || solutions->size() != 1)
            continue;
        Drawing drawn = puzzle.givenCells();
        Technique hardest = Technique::FullLine;
        while (const auto step =
                   hints.of([&] { return nextStep(puzzle, drawn, solutions->front()); })) {
            drawn = {drawn.ship | step->proved.ship, drawn.water | step->proved.water};
            hardest = std::max(hardest, step->rule);
            longest = std::max(longest, linksIn(*step));
        }
        explained += drawn.decided().size() == puzzle.board().area() ? 1 : 0;
        unsupposed += hardest < Technique::Suppose ? 1 : 0;
        withFewWays += hardest < Technique::ManyWays ? 1 : 0;
    }
    std::printf(
        "%d of %d explained; %d with no suppose, %d with no many-ways either; longest chain %d\n",
        explained, countOf(puzzles), unsupposed, withFewWays, longest);
    proofs.print("Proving one unique");
    hints.print("A hint");
}

} // namespace

int main(int argc, char* argv[]) {
    std::vector<Puzzle> made;
    for (const int size : puzzleSizes) {
        Times making;
        for (int seed = 0; seed < 300; ++seed) {
            const Puzzle puzzle =
                making.of([&] { return makePuzzle(size, allDifficulties[seed % 3], seed); });
            if (seed < 15)
                made.push_back(puzzle);
        }
        making.print(QString("Making %1x%1").arg(size));
    }
    explainAll(made);
    if (argc > 1) {
        std::vector<Puzzle> given;
        for (const QByteArray& line : testing::contentsOf(argv[1]).trimmed().split('\n'))
            given.push_back(PuzzleText::read(Field::parse(line)));
        explainAll(given);
    }
}
