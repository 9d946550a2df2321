#include "chart/sketch.h"

#include "board/puzzle_painter.h"
#include "puzzle/maker.h"
#include "rules/weapons.h"

namespace seabattle {

namespace {

using Signs = std::map<char, Cells>;

BoardPicture puzzleOfSketch(Rules board, const Signs& signs) {
    board.ships.clear();
    for (const auto& [sign, cells] : signs) {
        if (sign != '.')
            board.ships.push_back(countOf(cells));
    }
    const CellSet water(signs.at('.'));
    const CellSet ships = CellSet::wholeBoard(board) - water;
    return pictureOf(countsOfFleet(board, ships), {ships, water});
}

void addSign(BoardPicture& picture, const Rules& board, char sign, const Cells& cells) {
    static const std::map<char, Mark> marks{
        {'x', Mark::Hit}, {'o', Mark::Miss}, {'-', Mark::Border}, {'+', Mark::Choice}};
    static const std::map<char, PieceKind> pieces{
        {'M', PieceKind::Mine}, {'W', PieceKind::Minesweeper}, {'U', PieceKind::Submarine}};
    const Cell first = cells.front();
    if (marks.contains(sign)) {
        picture.marks[marks.at(sign)] = CellSet(cells);
    } else if (pieces.contains(sign)) {
        for (const Cell cell : cells)
            picture.figures.push_back({pieces.at(sign), {cell}});
    } else if (sign == '*') {
        picture.lit = CellSet(cells);
    } else if (sign == '@') {
        picture.sight = Sight::of({board, {}}, Weapon::Bomb, cells);
    } else if (sign == '>') {
        picture.sight =
            Sight::of({board, {}}, Weapon::Torpedo, {first, {first.row, board.width - 1}});
    } else if (sign >= '1' && sign <= '9') {
        picture.marks[Mark::Quiet] = squareAround(board, first, sign - '1');
        picture.echoes.push_back(
            {{0, first, sign - '0'},
             squareAround(board, first, sign - '0') - picture.marks[Mark::Quiet]});
    } else if (sign != '.') {
        picture.figures.push_back({PieceKind::Ship, cells, sign < 'a' ? Look::Sunk : Look::Afloat});
    }
}

} // namespace

void showSketch(StillBoard& board, const Mission& mission, const Choices& choices) {
    const QByteArrayList rows = QByteArray(mission.sketch).split(' ');
    const Rules rules{.width = countOf(rows.front()), .height = countOf(rows)};
    Signs signs;
    for (const Cell cell : CellSet::wholeBoard(rules).cells())
        signs[rows[cell.row][cell.column]].push_back(cell);
    BoardPicture picture;
    for (const auto& [sign, cells] : signs)
        addSign(picture, rules, sign, cells);
    board.setBoard(rules, choices.labelsFor(rules),
                   mission.kind == Mission::Kind::Puzzle ? puzzleOfSketch(rules, signs) : picture);
}

} // namespace seabattle
