#include "paper/sheet_entry.h"

namespace seabattle {

namespace {

Layout layoutOf(const Rules& rules, const std::vector<Figure>& figures) {
    Layout layout = emptyLayout(rules);
    for (const Figure& figure : figures) {
        const auto piece = std::ranges::find_if(layout, [&](const Piece& any) {
            return !any.placed() && any.kind == figure.kind && any.decks == countOf(figure.cells);
        });
        if (piece == layout.end())
            continue;
        piece->cells = figure.cells;
        if (checkLayout(rules, layout))
            piece->cells.clear();
    }
    return layout;
}

} // namespace

PlacingScreen::Task sheetEntry(const PlayerView& view, const DeducedBoard& deduced, int player,
                               const std::function<QString()>& headline) {
    Rules lenient = view.rules;
    lenient.touching = Touching::Any;
    lenient.minesTouch = true;
    lenient.shapes = Shapes::Free;

    const Layout known = layoutOf(lenient, pictureOf(view, player, deduced, false).figures);
    PlayerView answersAlone = view;
    answersAlone.waters = {};
    answersAlone.inspections = {};
    BoardPicture shots = pictureOf(answersAlone, player, deduced, false);
    shots.figures.clear();
    shots.marks.erase(Mark::LastShot);
    return {.rules = lenient,
            .draft = {known},
            .headline = headline,
            .shots = shots,
            .inspection = true};
}

} // namespace seabattle
