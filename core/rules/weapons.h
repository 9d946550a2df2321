#pragma once

#include "rules/cell_set.h"
#include "rules/event.h"
#include <tuple>

namespace seabattle {

inline constexpr auto allWeapons = std::array{Weapon::Sonar, Weapon::Bomb, Weapon::Torpedo};

/// A number for each weapon.
struct Stock {
    static Stock of(const Rules& rules) { return {{rules.sonars, rules.bombs, rules.torpedoes}}; }

    void giveTo(Rules& rules) const {
        std::tie(rules.sonars, rules.bombs, rules.torpedoes) = std::tuple_cat(counts);
    }

    int& operator[](Weapon weapon) { return counts[static_cast<int>(weapon)]; }
    int operator[](Weapon weapon) const { return counts[static_cast<int>(weapon)]; }
    bool empty() const { return *this == Stock(); }

    std::array<int, allWeapons.size()> counts{};

    friend bool operator==(const Stock&, const Stock&) = default;
};

/// With the usual stock for the board's size. Salvos get none.
Rules withWeapons(Rules rules);
Rules withoutWeapons(Rules rules);
/// Whether the rules have no weapons, or the usual stock.
bool hasUsualStock(const Rules& rules);

/// Sideways or diagonal.
inline int stepsBetween(Cell a, Cell b) {
    return std::max({a.row - b.row, b.row - a.row, a.column - b.column, b.column - a.column});
}

/// The cells of the board within so many steps; none for fewer than zero.
CellSet squareAround(const Rules& rules, Cell centre, int steps);
/// The most that a sonar on this cell can hear.
int farthestFrom(const Rules& rules, Cell cell);

/// Whether these are the two ends of a row or a column.
bool areEndsOfLine(const Rules& rules, Cell from, Cell to);
/// Every bomb that can be dropped, or every run of a torpedo, as a Launch's cells.
std::vector<Cells> aimsOf(const Rules& rules, Weapon weapon);
/// The cells that it fires at, in order, if nothing stops it.
Cells pathOf(const Rules& rules, const Launch& launch, const CellSet& fired);
/// Whether a bomb or a torpedo fires no further after this result.
bool stopsAfter(Weapon weapon, Result result);

} // namespace seabattle
