#pragma once

#include "record/cell_list.h"
#include "rules/fleet.h"

namespace seabattle {

/// A fleet as text, for the clipboard.
class FleetText {
    Q_DECLARE_TR_FUNCTIONS(FleetText)

public:
    /// The pieces that are placed, one to a line.
    static QString write(const Layout& layout, const Labels& labels);
    /// Takes a list of cells and ranges, or a grid, and skips any words around them. Every ship
    /// must be there, but the small pieces may be left out. Throws a Refusal if the text is illegal
    /// or could mean two fleets.
    static Layout read(const QString& text, const Rules& rules, const Labels& labels);
};

} // namespace seabattle
