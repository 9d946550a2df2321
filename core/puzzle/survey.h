#pragma once

#include "puzzle/sea.h"
#include "puzzle/step.h"

namespace seabattle::detail {

/// The ships that are whole in a position, and the places of those that are left.
struct Survey {
    explicit Survey(const Sea& sea);

    /// Zero if none is left.
    int longestLeft() const;

    ByLength left;
    std::vector<Berth> unfinished; ///< Runs of ship cells that may yet grow.
    std::array<std::vector<Berth>, limits::maxDecks + 1> berths; ///< By length.
    CellSet reach;                                               ///< All the cells of those places.
    std::optional<Clash> clash;

private:
    void findRuns(const Sea& sea);
    void take(const Sea& sea, const Berth& run, bool closed);
};

/// A clash that can be seen without a survey: in a count, or between two ships.
std::optional<Clash> plainClashIn(const Sea& sea);

} // namespace seabattle::detail
