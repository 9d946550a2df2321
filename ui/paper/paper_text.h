#pragma once

#include "engine/deduction/paper_answers.h"
#include "rules/piece_faults.h"
#include "session/perspective.h"
#include "text/narrator.h"

namespace seabattle {

/// What is wrong with an answer from paper, or with a sheet, in words.
class PaperText {
    Q_DECLARE_TR_FUNCTIONS(PaperText)

public:
    static QString of(const Objection& objection, const Rules& rules, const Labels& labels);
    /// The result of each inspection so far, or the foul that ended the game; usually empty.
    static QString verdict(const Perspective& game, const Labels& labels);
    /// A line for each fault that the inspections found, in the order of the game.
    static std::vector<LogLine> findings(const PlayerView& view, const Narrator& narrator,
                                         const Labels& labels);

private:
    static QString ofConcession(const Perspective& game);
    static QStringList of(const Inspection& inspection, const Rules& rules, const Labels& labels);
    static QString of(const PieceFault& fault, const Rules& rules, const Labels& labels);
    static QString of(const FalseAnswer& answer, const Narrator& narrator, const Labels& labels);
};

} // namespace seabattle
