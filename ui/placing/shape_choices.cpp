#include "placing/shape_choices.h"

#include "rules/shapes.h"
#include <set>

namespace seabattle {

namespace {

constexpr std::size_t mostChoices = 12;

/// Lying flat, and the first in reading order of its eight images.
Cells usualImage(Cells cells) {
    std::set<std::pair<int, Cells>> images;
    for (int image = 0; image < 8; ++image) {
        for (Cell& cell : cells)
            cell = image % 2 == 0 ? Cell{cell.column, cell.row} : Cell{cell.row, -cell.column};
        const Hull hull = Hull(cells).at({});
        images.emplace(hull.height(), hull.cells());
    }
    return images.begin()->second;
}

} // namespace

std::vector<Cells> shapeChoices(int decks) {
    std::set<Cells> shapes;
    for (const Hull& hull : shapesOf(decks, Shapes::Bent)) {
        // The flattest come first, and a long ship has more than enough that are two cells high.
        if (decks < 7 || hull.height() <= 2)
            shapes.insert(usualImage(hull.cells()));
    }
    std::vector<Cells> choices(shapes.begin(), shapes.end());
    std::ranges::stable_sort(choices, {}, [](const Cells& cells) { return Hull(cells).height(); });
    choices.resize(std::min(choices.size(), mostChoices));
    return choices;
}

} // namespace seabattle
