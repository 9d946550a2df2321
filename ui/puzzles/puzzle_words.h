#pragma once

#include "puzzle/solver.h"
#include "record/labels.h"
#include "storage/puzzle_store.h"
#include <QCoreApplication>

namespace seabattle {

/// What is said of puzzles.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    /// Such as "Easy · 8×8".
    static QString kindOf(Difficulty difficulty, const Rules& board);
    static QString titleOf(const SavedPuzzle& puzzle);
    /// Such as "3:07".
    static QString timeOf(int seconds);

    // The three parts of a hint.
    static QString whereToLook(const PuzzleStep& step, const Labels& labels);
    static QString reasonOf(const PuzzleStep& step, const Labels& labels);
    static QString moveOf(const Drawing& proved, const Labels& labels);

    static QString of(const Clash& clash, const Labels& labels);
    /// Why a puzzle that was copied in cannot be played; empty if it can.
    static QString faultOf(const PuzzleVerdict& verdict, const Puzzle& puzzle,
                           const Labels& labels);

private:
    static QString nameOf(Line line, const Labels& labels);
    static QString easyReasonOf(const PuzzleStep& step);
    static QString hardReasonOf(const PuzzleStep& step, const Labels& labels);
};

} // namespace seabattle
