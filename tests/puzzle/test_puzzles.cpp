#include "cli/protocol.h"
#include "puzzle/maker.h"
#include "record/challenge.h"
#include "record/puzzle_text.h"
#include "storage/household.h"
#include "support/samples.h"

#include <QtTest>
#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Lays the ships one after another in every way. It shares no code with the solver.
class PlainCount {
public:
    explicit PlainCount(Puzzle puzzle)
        : m_puzzle(std::move(puzzle)),
          m_height(countOf(m_puzzle.rows)),
          m_width(countOf(m_puzzle.columns)),
          m_rows(m_height),
          m_columns(m_width) {
        std::ranges::sort(m_puzzle.ships, std::greater());
        lay(0, 0);
    }

    const std::vector<CellSet>& solutions() const { return m_solutions; }

private:
    bool has(int row, int column) const {
        return row >= 0 && row < m_height && column >= 0 && column < m_width &&
               m_ships.contains({row, column});
    }

    Given shownAt(Cell cell) const {
        const auto [row, column] = cell;
        if (!has(row, column))
            return Given::Water;
        if (has(row - 1, column))
            return has(row + 1, column) ? Given::Middle : Given::Bottom;
        if (has(row, column - 1))
            return has(row, column + 1) ? Given::Middle : Given::Right;
        if (has(row + 1, column))
            return Given::Top;
        return has(row, column + 1) ? Given::Left : Given::Boat;
    }

    bool isSolution() const {
        const auto meets = [](const std::optional<int>& wanted, int found) {
            return wanted.value_or(found) == found;
        };
        return std::ranges::equal(m_puzzle.rows, m_rows, meets) &&
               std::ranges::equal(m_puzzle.columns, m_columns, meets) &&
               std::ranges::all_of(m_puzzle.given, [this](const auto& given) {
                   return shownAt(given.first) == given.second;
               });
    }

    bool fits(Cell first, Cell last) const {
        if (last.row >= m_height || last.column >= m_width)
            return false;
        for (int row = first.row; row <= last.row; ++row) {
            if (m_rows[row] + last.column - first.column >= m_puzzle.rows[row].value_or(m_width))
                return false;
        }
        for (int column = first.column; column <= last.column; ++column) {
            if (m_columns[column] + last.row - first.row >=
                m_puzzle.columns[column].value_or(m_height))
                return false;
        }
        for (int row = first.row - 1; row <= last.row + 1; ++row) {
            for (int column = first.column - 1; column <= last.column + 1; ++column) {
                if (has(row, column))
                    return false;
            }
        }
        return true;
    }

    void count(Cell first, Cell last, int change) {
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) {
                m_rows[row] += change;
                m_columns[column] += change;
                m_ships.insert({row, column});
            }
        }
    }

    void lay(int ship, int from) {
        if (ship == countOf(m_puzzle.ships)) {
            if (isSolution())
                m_solutions.push_back(m_ships);
            return;
        }
        const int reach = m_puzzle.ships[ship] - 1;
        const bool twinFollows =
            ship + 1 < countOf(m_puzzle.ships) && m_puzzle.ships[ship + 1] == reach + 1;
        for (int place = from; place < 2 * m_width * m_height; place += reach == 0 ? 2 : 1) {
            const Cell first{place / 2 / m_width, place / 2 % m_width};
            const Cell last{first.row + reach * (place % 2),
                            first.column + reach * (1 - place % 2)};
            if (!fits(first, last))
                continue;
            const CellSet before = m_ships;
            count(first, last, 1);
            lay(ship + 1, twinFollows ? place : 0);
            count(first, last, -1);
            m_ships = before;
        }
    }

    Puzzle m_puzzle;
    int m_height;
    int m_width;
    std::vector<int> m_rows;
    std::vector<int> m_columns;
    CellSet m_ships;
    std::vector<CellSet> m_solutions;
};

bool isTrueOf(const Drawing& proved, const CellSet& ships) {
    return (proved.ship - ships).empty() && (proved.water & ships).empty();
}

/// As people might copy it: with a piece or a count lost, or one that is wrong.
Puzzle spoilt(Puzzle puzzle, Random& random) {
    if (random.oneIn(2))
        puzzle.given.clear();
    for (int hidden = random.below(5); hidden > 0; --hidden)
        (random.oneIn(2) ? puzzle.rows : puzzle.columns)[random.below(6)].reset();
    if (random.oneIn(3))
        puzzle.given[{random.below(6), random.below(6)}] = static_cast<Given>(random.below(7));
    if (random.oneIn(4))
        std::swap(puzzle.rows[0], puzzle.rows[random.below(6)]);
    return puzzle;
}

QJsonObject askToSolve(const QByteArray& puzzle) {
    return answerRequest(withDoubleQuotes("{'ask':'solve','puzzle':{" + puzzle + "}}"));
}

SavedPuzzle finished(SavedPuzzle puzzle, int seconds, int hints = 0) {
    puzzle.working.draw(Pen::Ship, solve(puzzle.working.puzzle).found.front());
    puzzle.solved = puzzle.working.isSolved();
    puzzle.seconds = seconds;
    puzzle.hints = hints;
    return puzzle;
}

} // namespace

class TestPuzzles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPuzzleThatIsMadeHasOneSolutionAndItsDifficulty_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("seeds");
        for (const auto& [size, seeds] : {std::pair{6, 45}, {8, 15}, {10, 3}, {15, 3}})
            QTest::addRow("%d", size) << size << seeds;
    }
    void aPuzzleThatIsMadeHasOneSolutionAndItsDifficulty() {
        QFETCH(int, size);
        QFETCH(int, seeds);
        for (int seed = 0; seed < seeds; ++seed) {
            const Puzzle puzzle = makePuzzle(size, allDifficulties[seed % 3], seed);
            const PuzzleVerdict verdict = solve(puzzle);
            QCOMPARE(verdict.solutions, 1);
            QCOMPARE(verdict.difficulty(), allDifficulties[seed % 3]);
            if (size < 15) // The plain count would take hours.
                QVERIFY(PlainCount(puzzle).solutions() == verdict.found);
            CellSet decided = puzzle.givenCells().decided();
            for (const PuzzleStep& step : verdict.steps) {
                QVERIFY(isTrueOf(step.proved, verdict.found.front()) &&
                        step.rule < Technique::ManyWays);
                QVERIFY(!step.proved.decided().empty() &&
                        (step.proved.decided() & decided).empty());
                decided |= step.proved.decided();
            }
            QCOMPARE(decided.size(), size * size);
            QVERIFY(PuzzleText::readCode(PuzzleText::codeOf(puzzle).toLower()) == puzzle);
            QVERIFY(PuzzleText::read(Field(toJson(puzzle), "puzzle")) == puzzle);
        }
    }

    void noStepIsFalseOfAnySolution() {
        Random random(1);
        std::set<int> counts;
        std::set<Technique> used;
        for (int seed = 0; seed < 300; ++seed) {
            const Puzzle puzzle = spoilt(makePuzzle(6, allDifficulties[seed % 3], seed), random);
            const std::vector<CellSet> solutions = PlainCount(puzzle).solutions();
            const PuzzleVerdict verdict = solve(puzzle);
            QCOMPARE(verdict.solutions, std::min(countOf(solutions), 2));
            QVERIFY(!verdict.clash || solutions.empty());
            counts.insert(*verdict.solutions);
            for (const PuzzleStep& step : verdict.steps) {
                used.insert(step.rule);
                QVERIFY(std::ranges::all_of(
                    solutions, [&](const CellSet& ships) { return isTrueOf(step.proved, ships); }));
            }
        }
        QCOMPARE(countOf(counts), 3);
        QVERIFY(countOf(used) >= 13);
    }

    void aHintIsNewAndTrueWhateverIsDrawn() {
        Random random(2);
        for (int seed = 0; seed < 30; ++seed) {
            const Puzzle puzzle = makePuzzle(8, allDifficulties[seed % 3], seed);
            const CellSet ships = solve(puzzle).found.front();
            Drawing drawn = puzzle.givenCells();
            for (int cells = random.below(30); cells > 0; --cells) {
                const Cell cell{random.below(8), random.below(8)};
                (ships.contains(cell) ? drawn.ship : drawn.water).insert(cell);
            }
            while (drawn.decided().size() < 64) {
                const Drawing proved = nextStep(puzzle, drawn, ships).value().proved;
                QVERIFY(isTrueOf(proved, ships) && !(proved.decided() - drawn.decided()).empty());
                drawn = {drawn.ship | proved.ship, drawn.water | proved.water};
            }
        }
    }

    void theProtocolTellsWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("puzzle");
        QTest::addColumn<QByteArray>("part");
        const auto row = [](const char* puzzle, const char* part) {
            QTest::newRow(part) << QByteArray(puzzle) << withDoubleQuotes(part);
        };
        row("'ships':[2,1],'rows':[1,1,0,1],'columns':[2,0,null,1],'given':{'A1':'top'}",
            "'fleet':{'ships':[['A1','A2'],['D4']]}");
        row("'ships':[1,1],'rows':[1,0,1],'columns':[1,0,1]", "'solutions':2");
        row("'ships':[1,1],'rows':[1,1,0],'columns':[1,1,0]", "'solutions':0");
        row("'ships':[2],'rows':[1,1,1],'columns':[2,0,0]", "'kind':'total'");
        row("'ships':[2],'rows':[1,9],'columns':[2,0]", "'code':'bad-puzzle'");
        row("'ships':[1],'rows':[1],'columns':[1],'given':{'B2':'boat'}", "off the board");
        row("'ships':[1],'rows':[1],'columns':[1],'given':{'A1':'raft'}", "'code':'bad-request'");
    }
    void theProtocolTellsWhatIsWrong() {
        QFETCH(QByteArray, puzzle);
        QFETCH(QByteArray, part);
        const QByteArray reply = toLine(askToSolve(puzzle));
        QVERIFY2(reply.contains(part), reply);
    }

    void theProtocolSolvesWhatItMakes() {
        const QJsonObject made =
            answerRequest(R"({"ask":"puzzle","size":10,"difficulty":"hard","seed":1})");
        const QJsonObject reply =
            answerRequest(toLine({{"ask", "solve"}, {"puzzle", made["puzzle"]}}));
        QCOMPARE(reply["difficulty"], "hard");
        QVERIFY(reply["steps"][0]["rule"].isString() && reply["steps"][0]["water"].isArray());
    }

    void aSolverThatIsStoppedCannotTell() {
        std::stop_source stop;
        stop.request_stop();
        const Puzzle open{std::vector(60, 4), Puzzle::Counts(26), Puzzle::Counts(26)};
        QVERIFY(solve(open, stop.get_token()).solutions != 0);
    }

    void countsAreReadAsPeopleTypeThem() {
        for (const char* typed :
             {"2 0 ? 4", "20?4", " 2, 0, ?, 4.", "2-0-?-4", "２ ０ ？ ４", "2\t0\n?;4"})
            QVERIFY2(PuzzleText::readCounts(typed) == Puzzle::Counts({2, 0, std::nullopt, 4}),
                     typed);
        QVERIFY(problemOf([] { PuzzleText::readCounts("2 O 4"); }).contains("“O”"));
    }

    void eachKindOfCodeSaysWhereItBelongs() {
        QVERIFY(problemOf([] {
                    PuzzleText::readCode("066R-Q19M-J48N-173K-DEG4-E96");
                }).contains("Friends"));
        QVERIFY(problemOf([] {
                    Challenge::read(PuzzleText::codeOf(makePuzzle(6, Difficulty::Easy, 1)));
                }).contains("Puzzles"));
    }

    void version1Opens() {
        const SavedPuzzle saved = SavedPuzzle::read(contentsOf(dataPath("version1/puzzle.json")));
        QCOMPARE(saved.write(), contentsOf(dataPath("version1/puzzle.json")));
        QVERIFY(saved.working.drawing() == Drawing({CellSet(cells("A1 A2")), {}}));
        QVERIFY(saved.seconds == 75 && saved.hints == 2 && saved.day == QDate(2027, 1, 1));
        QCOMPARE(PuzzleText::codeOf(saved.working.puzzle), "W334-2192-K442-1GVV-R7");
        QCOMPARE(PuzzleText::codeOf(puzzleOfTheDay({2027, 1, 1}).working.puzzle),
                 "W77C-2210-HH2D-A2AG-B14G-J0DT-VWFD-PQME");
    }

    void aBestTimeNeedsNoHintAndCannotBePlayedAgain() {
        const QTemporaryDir folder;
        const PuzzleStore store(folder.path());
        const auto fresh = [](int seed) {
            return SavedPuzzle{{makePuzzle(6, Difficulty::Easy, seed)}};
        };
        store.keep(finished(fresh(1), 90));
        store.keep(finished(fresh(1), 10));
        store.keep(finished(fresh(2), 20, 1));
        store.keep(fresh(3));
        writeFile(folder.filePath("damaged.json"), "{");
        const PuzzleRecord record = PuzzleRecord::of(store.readAll(), 6, Difficulty::Easy);
        QCOMPARE(record.solved, 2);
        QCOMPARE(record.fewestSeconds, 90);
        QVERIFY(store.resume(fresh(1)).solved);
    }
};

QTEST_GUILESS_MAIN(TestPuzzles)
#include "test_puzzles.moc"
