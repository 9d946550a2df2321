#pragma once

#include "storage/logbook.h"
#include "storage/puzzle_store.h"
#include <QPainter>
#include <set>

namespace seabattle {

/// The days on which a player has finished the day's fleet, and the day's puzzle.
struct DayStrip {
    static DayStrip of(const Progress& progress, const std::vector<SavedPuzzle>& puzzles);

    /// Those with either. A gap takes nothing away.
    int dayCount() const;
    /// A leaf of a calendar for each of the latest days, up to today.
    void draw(QPainter& painter, const QRect& room) const;

    std::set<QDate> fleets;
    std::set<QDate> puzzles;
};

} // namespace seabattle
