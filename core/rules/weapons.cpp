#include "rules/weapons.h"

namespace seabattle {

Rules withWeapons(Rules rules) {
    constexpr std::array<Stock, 3> forFleets{{{{5, 1, 1}}, {{10, 3, 2}}, {{15, 5, 3}}}};
    constexpr std::array<Stock, 3> forDutchman{{{{10}}, {{15}}, {{20}}}};
    // Other boards go by the nearest of 10×10, 15×15 and 20×20.
    const int size = (rules.area() > 156 ? 1 : 0) + (rules.area() > 306 ? 1 : 0);
    const Stock stock =
        rules.firesSalvos() ? Stock() : (rules.relocation ? forDutchman : forFleets)[size];
    stock.giveTo(rules);
    return rules;
}

Rules withoutWeapons(Rules rules) {
    Stock().giveTo(rules);
    return rules;
}

bool hasUsualStock(const Rules& rules) {
    return !rules.hasWeapons() || rules == withWeapons(rules);
}

CellSet squareAround(const Rules& rules, Cell centre, int steps) {
    CellSet square;
    const int left = std::max(centre.column - steps, 0);
    const int right = std::min(centre.column + steps, rules.width - 1);
    for (int row = std::max(centre.row - steps, 0);
         row <= std::min(centre.row + steps, rules.height - 1); ++row)
        square.addToRow(row, (2U << right) - (1U << left));
    return square;
}

int farthestFrom(const Rules& rules, Cell cell) {
    return std::max(stepsBetween(cell, {}),
                    stepsBetween(cell, {rules.height - 1, rules.width - 1}));
}

bool areEndsOfLine(const Rules& rules, Cell from, Cell to) {
    const int steps = stepsBetween(from, to);
    return (from.row == to.row && steps == rules.width - 1) ||
           (from.column == to.column && steps == rules.height - 1);
}

std::vector<Cells> aimsOf(const Rules& rules, Weapon weapon) {
    std::vector<Cells> aims;
    if (weapon != Weapon::Torpedo) {
        for (const Cell cell : CellSet::wholeBoard(rules).cells())
            aims.push_back({cell});
        return aims;
    }
    const auto addBothWays = [&](Cell one, Cell other) {
        aims.push_back({one, other});
        aims.push_back({other, one});
    };
    for (int row = 0; row < rules.height; ++row)
        addBothWays({row, 0}, {row, rules.width - 1});
    for (int column = 0; column < rules.width; ++column)
        addBothWays({0, column}, {rules.height - 1, column});
    return aims;
}

Cells pathOf(const Rules& rules, const Launch& launch, const CellSet& fired) {
    if (launch.weapon == Weapon::Bomb)
        return (squareAround(rules, launch.cells.front(), 1) - fired).cells();
    const Cell way = launch.cells.back() - launch.cells.front();
    const Cell step{std::clamp(way.row, -1, 1), std::clamp(way.column, -1, 1)};
    Cells path;
    for (Cell cell = launch.cells.front(); rules.onBoard(cell); cell = cell + step) {
        if (!fired.contains(cell))
            path.push_back(cell);
    }
    return path;
}

bool stopsAfter(Weapon weapon, Result result) {
    return result != Result::Miss &&
           (weapon == Weapon::Torpedo || (result != Result::Hit && result != Result::Sunk));
}

} // namespace seabattle
