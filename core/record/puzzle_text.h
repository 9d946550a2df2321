#pragma once

#include "puzzle/solver.h"
#include "record/json.h"

namespace seabattle {

inline constexpr auto difficultyWords = std::array{"easy", "medium", "hard"};

/// A puzzle as JSON, as a code, and as a person types it. Each reader throws a Refusal.
class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)

public:
    static Puzzle read(const Field& field);
    static Puzzle readCode(const QString& code);
    static QString codeOf(const Puzzle& puzzle);
    /// Numbers with anything between them, or single digits with nothing. A question mark is a
    /// hidden count.
    static Puzzle::Counts readCounts(const QString& typed);
    /// Throws unless it passes checkPuzzle().
    static Puzzle checked(Puzzle puzzle);
};

QJsonObject toJson(const Puzzle& puzzle);
/// The reply to a `solve` request.
QJsonObject toJson(const PuzzleVerdict& verdict, const Puzzle& puzzle);

} // namespace seabattle
