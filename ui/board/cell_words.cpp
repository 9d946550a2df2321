#include "board/cell_words.h"
#include "text/coach_text.h"
#include "text/names.h"

namespace seabattle {

QString CellWords::of(const Figure& figure) {
    if (figure.look == Look::Faint)
        return tr("its former place");
    if (figure.look == Look::Allowed || figure.look == Look::Refused)
        return figure.look == Look::Allowed ? tr("it fits here") : tr("it does not fit here");
    const bool gone = figure.look == Look::Sunk;
    switch (figure.kind) {
    case PieceKind::Mine:
        return gone ? tr("mine that has gone off") : /*: A sea mine. */ tr("mine");
    case PieceKind::Minesweeper: return gone ? tr("sunk minesweeper") : tr("minesweeper");
    case PieceKind::Submarine: return gone ? tr("sunk submarine") : tr("submarine");
    case PieceKind::Ship: break;
    }
    const int decks = countOf(figure.cells);
    return gone ? tr("sunk ship of %n cell(s)", nullptr, decks)
                : tr("ship of %n cell(s)", nullptr, decks);
}

QString CellWords::of(Mark mark) {
    switch (mark) {
    case Mark::Water: return tr("water");
    case Mark::Touching: return tr("touches another ship");
    case Mark::Surplus: return tr("the fleet has no such ship left");
    case Mark::Quiet: return tr("the sonar heard no ship here");
    case Mark::Border: return tr("shaded, no ship here");
    case Mark::SubmarineBorder: return tr("only a submarine could be here");
    case Mark::Maybe:
        return tr("perhaps a hit");
        //: The result of a shot, beside a name of any gender.
    case Mark::Miss: return tr("miss");
    case Mark::GuessWater: return tr("pencilled as water");
    case Mark::GuessShip: return tr("pencilled as a ship");
    case Mark::Deck:
        return tr("cell of the ship being drawn");
        //: The result of a shot, beside a name of any gender.
    case Mark::Hit: return tr("hit");
    case Mark::FlaggedShip: return tr("the owner has shown a ship here");
    case Mark::FlaggedMine: return tr("the owner has shown a mine here");
    case Mark::Choice: return tr("in a green frame");
    case Mark::Queued:
    case Mark::Picked: return tr("aimed at");
    case Mark::LastShot: return tr("the latest shot");
    case Mark::DyingShot: return tr("a submarine’s last shot");
    case Mark::Disputed: return tr("does not match the sheet");
    case Mark::ProvedEmpty: return tr("must be empty");
    case Mark::Crosshair:
    case Mark::TurnHandle:
    case Mark::Cursor: break;
    }
    return {};
}

QString CellWords::of(Given part) {
    return std::array{tr("shown from the start"),     tr("a whole boat"),
                      tr("the middle of a ship"),     tr("the top end of a ship"),
                      tr("the bottom end of a ship"), tr("the left end of a ship"),
                      tr("the right end of a ship")}[static_cast<int>(part)];
}

QStringList CellWords::inPuzzle(const BoardPicture& picture, Cell cell) {
    QStringList words;
    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        const auto& counts = picture.counts[axis];
        if (counts.empty())
            continue;
        const BoardPicture::Count& count = counts[Line::through(cell, axis).index];
        //: %1 ship cells are drawn there, and it needs %2.
        const QString row = tr("row has %1 of %2");
        //: %1 ship cells are drawn there, and it needs %2.
        const QString column = tr("column has %1 of %2");
        if (count.wanted)
            words << (axis == Line::Row ? row : column).arg(count.drawn).arg(*count.wanted);
    }
    return words;
}

QString CellWords::of(const BoardPicture& picture, const Labels& labels, Cell cell) {
    QStringList words;
    for (const Figure& figure : picture.figures) {
        if (contains(figure.cells, cell))
            words << of(figure);
    }
    for (const auto& [mark, cells] : picture.marks) {
        if (cells.contains(cell))
            words << of(mark);
    }
    if (const auto part = picture.given.find(cell); part != picture.given.end())
        words << of(part->second);
    if (picture.supposed.decided().contains(cell))
        words << of(picture.supposed.ship.contains(cell) ? Mark::GuessShip : Mark::GuessWater);
    for (const auto& [echo, ring] : picture.echoes) {
        if (echo.cell == cell)
            words << Names::ofEcho(echo.distance);
        if (ring.contains(cell))
            //: %1 is a cell, such as B7.
            words << tr("on the ring of the sonar at %1").arg(labels.name(echo.cell));
    }
    if (picture.sight && (picture.sight->path.contains(cell) || picture.sight->aim.front() == cell))
        words << of(Mark::Picked);
    if (const auto tag = picture.tags.find(cell); tag != picture.tags.end())
        words << tag->second.name;
    if (const auto salvo = picture.salvoNumbers.find(cell); salvo != picture.salvoNumbers.end())
        //: %1 is the number of a salvo: the first, the second, and so on.
        words << tr("salvo %1").arg(salvo->second);
    if (const auto odds = picture.odds.find(cell); odds != picture.odds.end())
        words << CoachText::percent(odds->second, true);
    if (picture.preview && contains(picture.preview->cells, cell))
        words << of(*picture.preview);
    if (words.isEmpty())
        //: A cell with no mark.
        words << tr("blank");
    return labels.name(cell).replace('-', ' ') + ", " +
           (words + inPuzzle(picture, cell)).join(", ");
}

} // namespace seabattle
