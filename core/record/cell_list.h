#pragma once

#include "record/labels.h"
#include "record/refusal.h"

namespace seabattle {

/// Cells and ranges as people type them, such as "A1-A4, c3; Б7".
class CellList {
    Q_DECLARE_TR_FUNCTIONS(CellList)

public:
    /// A cell or a range.
    struct Item {
        Cells cells;
        QString before; ///< The separators since the last item.
        QChar sign;     ///< What stands right before it, if anything.
    };
    using Reading = std::vector<Item>;

    /// More than one reading where the letters are of another alphabet and could mean two things.
    /// Throws a Refusal that names what is wrong.
    static std::vector<Reading> read(const QString& text, const Labels& labels);
    /// The cells of the only reading, in order and each once.
    static Cells cellsIn(const QString& text, const Labels& labels);
    /// For text with more than one reading.
    static Refusal ambiguousLetters();
};

} // namespace seabattle
