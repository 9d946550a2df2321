#include "guide/tactics.h"

#include "board/still_board.h"
#include "engine/players/shot_list.h"
#include "rules/shapes.h"

namespace seabattle {

namespace {

constexpr int battleshipCells = 4;

TrialRunner::Series seriesOf(Style style, Level shooter) {
    return [=](int number, const std::stop_token& stop) {
        return trialOf({}, style, shooter, number, stop);
    };
}

} // namespace

GuidePage Tactics::pageOf(Topic topic) {
    constexpr std::array pages{border, diagonals, rhombus, corners, hiding};
    return pages[static_cast<int>(topic) - static_cast<int>(Topic::Border)]();
}

GuidePage Tactics::border() {
    GuidePage page;
    const int corner = drawSunk(page, cellsAcross({0, 0}, battleshipCells));
    const int edge = drawSunk(page, cellsAcross({9, 3}, battleshipCells));
    const int open = drawSunk(page, cellsAcross({4, 4}, battleshipCells));
    page.points = {
        tr("After a hit, fire right beside it until the ship sinks."),
        tr("Ships never touch, so the cells around a sunk ship are empty. The game shades them, and you can skip them.")};
    //: %1, %2 and %3 are numbers of cells.
    page.figure =
        tr("Empty cells around a battleship: %1 in the open sea, %2 by an edge, %3 in a corner.")
            .arg(open)
            .arg(edge)
            .arg(corner);
    return page;
}

GuidePage Tactics::diagonals() {
    GuidePage page;
    const CellSet net = std::ranges::min(
        diagonalsOf(CellSet::wholeBoard(page.board), battleshipCells), {}, &CellSet::size);
    page.picture.marks[Mark::Queued] = net;
    page.picture.figures = {{PieceKind::Ship, cellsAcross({6, 3}, battleshipCells)}};
    page.points = {
        tr("The battleship is four cells long. Fire at every fourth cell, along slanting lines, and it cannot hide."),
        tr("This takes %n shot(s) at most.", nullptr, net.size()),
        tr("Then fire halfway between the lines, to find the ships of two and three cells.")};
    return page;
}

GuidePage Tactics::rhombus() {
    GuidePage page;
    CellSet net;
    for (const Cell cell : CellSet::wholeBoard(page.board).cells()) {
        if (std::abs(2 * cell.row - 9) + std::abs(2 * cell.column - 9) == 8)
            net.insert(cell);
    }
    const auto places =
        *placesFor(shapesOf(battleshipCells, Shapes::Straight), page.board, {}, 1000);
    page.picture.marks[Mark::Queued] = net;
    page.picture.figures = {{PieceKind::Ship, cellsAcross({3, 5}, battleshipCells)}};
    page.points = {
        tr("Here is another way to hunt the battleship: draw a big diamond with your shots."),
        tr("If you do not find it, look in the middle and along the edges.")};
    //: %1 and %2 are numbers of ways in which a ship can lie, such as 88 and 140.
    page.figure =
        tr("The diamond crosses %1 of the %2 places where a battleship can be.")
            .arg(std::ranges::count_if(places, [&](const Hull& place) { return place.meets(net); }))
            .arg(places.size());
    return page;
}

GuidePage Tactics::corners() {
    GuidePage page;
    for (const Cells& ship : {cellsAcross({0, 0}, 4), cellsAcross({9, 7}, 3),
                              cellsAcross({0, 8}, 2), cellsAcross({9, 0}, 1)})
        page.picture.figures.push_back({PieceKind::Ship, ship});
    page.points = {
        tr("Beginners like to fire at the corners first. Against a beginner, keep your ships out of them."),
        tr("Good players search the middle first. Against them, a corner is a good place to hide."),
        tr("A ship that sinks in a corner also shows the fewest empty cells.")};
    return page;
}

GuidePage Tactics::hiding() {
    GuidePage page;
    Random random(4);
    const Layout layout = placeFleet(page.board, Style::Perelman, random).layout;
    page.picture = pictureOf(page.board, layout);
    page.picture.marks[Mark::Border] = waterGivenAway(page.board, layout);
    page.points = {
        tr("Two kinds of ship are in the most danger. The battleship is so big that it is soon found. A boat of one cell sinks at the very first hit."),
        tr("So put the long ships close together, in one corner. Hide the boats far apart in the rest of the sea."),
        tr("This trick is named after the science writer Yakov Perelman. Do not use it every time: Admiral remembers!")};
    return page;
}

void Tactics::measure(Topic topic, TrialRunner& runner,
                      const std::function<void(const QString&)>& report) {
    const auto shots = [](const std::vector<Trial>& trials) {
        return qRound(meanOf(trials, &Trial::shots).value);
    };
    if (topic == Topic::Diagonals)
        runner.start(
            {seriesOf(Style::Uniform, Level::Cadet), seriesOf(Style::Uniform, Level::Mate)}, 1000,
            100, [=](const TrialRunner::Results& results) {
                //: %1 and %2 are average numbers of shots.
                report(
                    tr("Average shots to sink a whole fleet: %1 if you fire anywhere, and %2 along the lines.")
                        .arg(shots(results[0]))
                        .arg(shots(results[1])));
            });
    else if (topic == Topic::Hiding)
        runner.start(
            {seriesOf(Style::Uniform, Level::Captain), seriesOf(Style::Perelman, Level::Captain)},
            100, 20, [=](const TrialRunner::Results& results) {
                //: %1 and %2 are average numbers of shots.
                report(
                    tr("Average shots that Captain needs: %1 for a random fleet, and %2 for one hidden like this.")
                        .arg(shots(results[0]))
                        .arg(shots(results[1])));
            });
}

} // namespace seabattle
