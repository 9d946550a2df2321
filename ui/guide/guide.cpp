#include "guide/guide.h"

#include "guide/tactics.h"
#include "text/names.h"
#include "text/rules_text.h"

namespace seabattle {

namespace {

const Rules cornerOfABoard{.width = 7, .height = 6};

} // namespace

Cells cellsAcross(Cell first, int count) {
    Cells cells(count);
    for (int i = 0; i < count; ++i)
        cells[i] = first + Cell{0, i};
    return cells;
}

int drawSunk(GuidePage& page, const Cells& ship) {
    const CellSet border =
        (CellSet(ship).keepOut(Touching::None) & CellSet::wholeBoard(page.board)) - CellSet(ship);
    page.picture.figures.push_back({PieceKind::Ship, ship, Look::Sunk});
    page.picture.marks[Mark::Hit] |= CellSet(ship);
    page.picture.marks[Mark::Border] |= border;
    return border.size();
}

Topic Guide::topicOf(const Rules& rules) {
    if (rules.relocation)
        return Topic::Dutchman;
    if (rules.report == Report::Summary)
        return Topic::Salvo;
    if (rules.mines > 0)
        return Topic::Mines;
    return rules.report == Report::Outline ? Topic::Classic : Topic::MiltonBradley;
}

QString Guide::titleOf(Topic topic) {
    if (topic <= Topic::Dutchman)
        return Names::of(*std::ranges::find(
            presets(), topic, [](const Preset& preset) { return topicOf(preset.rules.front()); }));
    return QStringList{
        tr("Weapons"),
        tr("On paper"),
        tr("With friends"),
        tr("What the marks mean"),
        tr("Mouse and keys"),
        tr("Tip: finish the ship"),
        tr("Tip: every fourth cell"),
        tr("Tip: the diamond"),
        tr("Tip: the corners"),
        tr("Tip: hide your boats")}[static_cast<int>(topic) - static_cast<int>(Topic::Weapons)];
}

GuidePage Guide::pageOf(Topic topic, const Choices& choices) {
    const Labels labels = choices.labelsFor(cornerOfABoard);
    switch (topic) {
    case Topic::Classic: return classic(labels);
    case Topic::MiltonBradley: return miltonBradley(labels);
    case Topic::Salvo: return salvo();
    case Topic::Mines: return mines(labels);
    case Topic::Dutchman: return dutchman(labels);
    case Topic::Weapons: return weapons(labels);
    case Topic::Paper: return paper(labels);
    case Topic::Friends: return friends();
    default: return Tactics::pageOf(topic);
    }
}

GuidePage Guide::classic(const Labels& labels) {
    const Cell miss{3, 5};
    const Cell hit{1, 3};
    const Cell sunk{4, 1};
    GuidePage page{cornerOfABoard, {.figures = {{PieceKind::Ship, cellsAcross({1, 2}, 4)}}}};
    page.picture.marks = {{Mark::Miss, CellSet({miss})}, {Mark::Hit, CellSet({hit})}};
    drawSunk(page, cellsAcross(sunk, 2));
    page.points = {
        tr("Hide your ships. They must not touch, not even at a corner."),
        //: %1 and %2 are cells, such as B7.
        tr("Take turns to fire. A dot, as at %1, is a miss. A cross, as at %2, is a hit, and you fire again.")
            .arg(labels.name(miss), labels.name(hit)),
        tr("Hit every cell of a ship to sink it. Sink all the ships to win!")};
    return page;
}

GuidePage Guide::miltonBradley(const Labels& labels) {
    const Rules rules = findPreset("milton-bradley")->rules.front();
    GuidePage page{cornerOfABoard};
    for (const auto& [ship, cells, hit] : {std::tuple{1, cellsAcross({1, 1}, 4), Cell{1, 2}},
                                           {2, Cells{{2, 3}, {3, 3}, {4, 3}}, Cell{3, 3}}}) {
        page.picture.figures.push_back(
            {PieceKind::Ship, cells, Look::Afloat, classOfPiece(rules, ship)});
        page.picture.marks[Mark::Hit].insert(hit);
        page.picture.tags[hit] = {Names::tagsOf(rules)[ship], Names::ofPiece(rules, ship)};
    }
    page.points = {tr("Here the ships may touch each other."),
                   tr("You fire one shot a turn, even when you hit."),
                   //: %1 is a cell, such as B7. %2 is a kind of ship, such as "cruiser".
                   tr("Each hit tells you which ship it is. The letters at %1 mean: %2.")
                       .arg(labels.name({3, 3}), Names::ofPiece(rules, 2))};
    return page;
}

GuidePage Guide::salvo() {
    GuidePage page{cornerOfABoard};
    const std::array salvos{Cells{{0, 1}, {2, 0}, {5, 2}}, Cells{{1, 3}, {3, 2}, {0, 5}}};
    for (const int salvo : {0, 1}) {
        page.picture.marks[salvo == 0 ? Mark::Miss : Mark::Maybe] = CellSet(salvos[salvo]);
        for (const Cell cell : salvos[salvo])
            page.picture.salvoNumbers[cell] = salvo + 1;
    }
    page.picture.marks[Mark::Picked] = CellSet({{2, 5}, {4, 4}, {4, 6}});
    page.points = {
        tr("A salvo is many shots at once. Pick the cells, then press Fire."),
        tr("You learn which ships you hit, but not with which shots. A ring with a number means: perhaps a hit."),
        tr("Click a ship’s card to see where that ship can be."),
        tr("A sunk ship stops firing, so its owner has fewer shots.")};
    return page;
}

GuidePage Guide::mines(const Labels& labels) {
    const Cell mine{1, 1};
    const Cell shown{4, 4};
    GuidePage page{cornerOfABoard,
                   {.figures = {{PieceKind::Mine, {mine}, Look::Sunk},
                                {PieceKind::Ship, cellsAcross({4, 3}, 3)},
                                {PieceKind::Minesweeper, {{1, 5}}}}}};
    page.picture.marks = {{Mark::Border, CellSet({mine}).keepOut(Touching::None) - CellSet({mine})},
                          {Mark::FlaggedShip, CellSet({shown})}};
    page.points = {
        //: %1 is a cell, such as B7.
        tr("Play as in the classic game, but each player also hides mines, as at %1.")
            .arg(labels.name(mine)),
        //: %1 is a cell, such as B7.
        tr("If you hit a mine, you must show one cell of your own ships. It gets a flag, as at %1.")
            .arg(labels.name(shown)),
        tr("The triangle is a minesweeper, found on big boards. If you hit it, you must show one of your mines.")};
    return page;
}

GuidePage Guide::dutchman(const Labels& labels) {
    const Cell hit{3, 1};
    GuidePage page{cornerOfABoard,
                   {.figures = {{PieceKind::Ship,
                                 {{1, 0}, {2, 1}, hit, {4, 1}, {4, 2}},
                                 Look::Faint,
                                 ShipClass::Dutchman},
                                {PieceKind::Ship,
                                 {{0, 5}, {1, 4}, {1, 5}, {2, 6}},
                                 Look::Afloat,
                                 ShipClass::Dutchman}}}};
    page.picture.marks[Mark::Hit] = CellSet({hit});
    page.points = {
        tr("You each have just one ship, a ghost ship. Draw it in any shape."),
        //: %1 is a cell, such as B7.
        tr("A hit, as at %1, takes one cell off the ship. Then the ship may stay, or secretly flee.")
            .arg(labels.name(hit)),
        tr("It can flee only to cells that nobody has fired at. Keep hunting until nothing is left of it!")};
    return page;
}

GuidePage Guide::weapons(const Labels& labels) {
    const Rules board{.width = 7, .height = 6, .ships = {2}, .sonars = 1};
    const Cells ship{{0, 3}, {0, 4}};
    const Echo echo = Waters(0, {.ships = {ship}}).answerSonar({2, 1});
    GuidePage page{board, pictureOf({.rules = board}, 0, DeducedBoard(board, {echo}), true)};
    page.picture.figures.push_back({PieceKind::Ship, ship});
    page.picture.sight = Sight::of({board, {}}, Weapon::Bomb, {{4, 5}});
    page.points = {
        //: %1 is a cell, such as B7.
        tr("A sonar, as at %1, tells how many steps away the nearest ship is. That ship is on the green ring, and the blue water is empty.")
            .arg(labels.name(echo.cell)),
        RulesText::of(Weapon::Bomb) + ' ' + RulesText::of(Weapon::Torpedo),
        tr("Take a weapon from under the board, click a cell to aim, and click again to use it. A weapon always ends your turn."),
        tr("Keep your sonars for the last, small ships!")};
    return page;
}

GuidePage Guide::paper(const Labels& labels) {
    const Cell called{1, 2};
    GuidePage page{cornerOfABoard};
    page.picture.marks = {
        {Mark::Deck, CellSet(cellsAcross({1, 1}, 3)) | CellSet({{3, 5}, {4, 5}, {4, 1}})},
        {Mark::Picked, CellSet({called})}};
    page.points = {
        tr("You can draw your ships on real paper. Before you play, open Options and choose paper."),
        //: %1 is a cell, such as B7.
        tr("The other side calls a cell, such as %1. Look at your sheet, and click the true answer.")
            .arg(labels.name(called)),
        tr("Draw your ships in one colour, and the shots in another."),
        tr("After the game, you can copy your sheet in and have it checked.")};
    return page;
}

GuidePage Guide::friends() {
    GuidePage page{cornerOfABoard, {.figures = {{PieceKind::Ship, cellsAcross({1, 1}, 4)}}}};
    page.picture.marks[Mark::Picked] = CellSet({{3, 2}, {4, 5}, {5, 0}});
    page.points = {
        tr("Open Friends to invite someone nearby or far away."),
        tr("A friend far away gets a link from you. They click it, and fire first."),
        tr("You can play at different times. When it is your move, the first page says so."),
        tr("Your friend’s computer answers your shot when they next open Sea Battle. Salvo needs the fewest turns.")};
    return page;
}

} // namespace seabattle
