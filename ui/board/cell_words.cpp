#include "board/cell_words.h"

namespace seabattle {

QString CellWords::of(const Figure& figure) {
    if (figure.look == Look::Faint)
        return tr("its former place");
    if (figure.look == Look::Allowed || figure.look == Look::Refused)
        return figure.look == Look::Allowed ? tr("the piece in your hand fits")
                                            : tr("the piece in your hand does not fit");
    const bool gone = figure.look == Look::Sunk;
    switch (figure.kind) {
    case PieceKind::Mine: return gone ? tr("spent mine") : tr("mine");
    case PieceKind::Minesweeper: return gone ? tr("sunk minesweeper") : tr("minesweeper");
    case PieceKind::Submarine: return gone ? tr("sunk submarine") : tr("submarine");
    case PieceKind::Ship: break;
    }
    const int decks = countOf(figure.cells);
    return gone ? tr("sunk ship of %n deck(s)", nullptr, decks)
                : tr("ship of %n deck(s)", nullptr, decks);
}

QString CellWords::of(Mark mark) {
    switch (mark) {
    case Mark::Border: return tr("border, no ship here");
    case Mark::SubmarineBorder: return tr("only a submarine could be here");
    case Mark::Miss: return tr("miss");
    case Mark::GuessWater: return tr("pencilled as water");
    case Mark::GuessShip: return tr("pencilled as a ship");
    case Mark::Deck: return tr("marked deck");
    case Mark::Hit: return tr("hit");
    case Mark::FlaggedShip: return tr("disclosed deck");
    case Mark::FlaggedMine: return tr("disclosed mine");
    case Mark::Choice: return tr("framed");
    case Mark::Queued:
    case Mark::Picked: return tr("aimed at");
    case Mark::LastShot: return tr("the latest shot");
    case Mark::DyingShot: return tr("a submarine’s last shot");
    case Mark::Disputed: return tr("contradicts the sheet");
    case Mark::ProvedEmpty: return tr("must be empty");
    case Mark::Crosshair:
    case Mark::Cursor: break;
    }
    return {};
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
    if (const auto salvo = picture.salvoNumbers.find(cell); salvo != picture.salvoNumbers.end())
        words << tr("salvo %1").arg(salvo->second);
    if (const auto odds = picture.odds.find(cell); odds != picture.odds.end())
        words << QString::number(qRound(100 * odds->second)) + '%';
    if (picture.preview && contains(picture.preview->cells, cell))
        words << of(*picture.preview);
    return labels.name(cell) + ", " + (words.isEmpty() ? tr("blank") : words.join(", "));
}

} // namespace seabattle
