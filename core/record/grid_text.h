#pragma once

#include "record/refusal.h"
#include "rules/cell_set.h"

namespace seabattle {

/// A board written out as rows of two signs, in a text editor or a spreadsheet, with or without
/// its letters and numbers.
class GridText {
    Q_DECLARE_TR_FUNCTIONS(GridText)

public:
    /// The cells of each sign, the rarer first. Nothing if the text is not such a grid. Throws a
    /// Refusal if it is one, but of another size or with more signs.
    static std::optional<std::array<CellSet, 2>> read(const QString& text, const Rules& rules);
    /// The cells of each of any number of signs, the commonest first. None if the text is not a
    /// grid of this board.
    static std::vector<CellSet> signsOf(const QString& text, const Rules& rules);
};

} // namespace seabattle
