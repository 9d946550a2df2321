#include "board/fleet_side.h"

#include "text/names.h"
#include "text/remarks.h"

namespace seabattle {
FleetSide::FleetSide(int owner, QWidget* page)
    : board(new BoardWidget(page)),
      nameplate(new Nameplate(owner, page)),
      roster(new PieceTray(page)),
      stock(new StockStrip(page)),
      m_owner(owner) {
    board->setObjectName("board" + QString::number(owner));
    stock->setObjectName("stock" + QString::number(owner));
    roster->setObjectName("roster" + QString::number(owner));
}

void FleetSide::place(QPoint corner, int cellSize, int titleHeight, int rosterHeight) const {
    board->placeGrid(corner, cellSize);
    const QRect grid = board->grid().grid().translated(board->pos());
    const int width = std::max(grid.width(), leastWidth());
    nameplate->setGeometry(grid.left() - 4, grid.top() - cellSize - titleHeight, width,
                           titleHeight);
    const QSize weapons = stock->sizeHint();
    roster->setGeometry(grid.left(), grid.bottom() + 8, width - weapons.width(), rosterHeight - 4);
    stock->setGeometry({roster->geometry().topRight() + QPoint(1, 0), weapons});
    roster->setLargestCell(std::max(24, cellSize * 2 / 3));
}

void FleetSide::placeBeside(QPoint corner, int cellSize, const QRect& column) const {
    board->placeGrid(corner, cellSize);
    nameplate->setGeometry({column.topLeft(), QSize(column.width(), Nameplate::uprightHeight())});
    stock->setGeometry(column.left(), nameplate->geometry().bottom() + 1, column.width(),
                       stock->sizeHint().height());
    roster->setGeometry(column.adjusted(0, nameplate->height() + stock->height() + 4, 0, 0));
    roster->setLargestCell(theme::zoomed(26));
}

void FleetSide::showFleet(const PlayerView& view, const std::vector<DeducedBoard>& boards,
                          const Seating& seats, const QString& face) const {
    const DeducedBoard& deduced = boards[m_owner];
    stock->showStock(view.rules, boards[opponentOf(m_owner)].evidence.tally.weaponsLeft,
                     Names::ofPlayer(seats, m_owner));
    const Tally& tally = deduced.evidence.tally;
    std::map<PieceKind, int> left{{PieceKind::Mine, tally.minesUnspent},
                                  {PieceKind::Minesweeper, tally.minesweepersUnspent},
                                  {PieceKind::Submarine, tally.submarinesAfloat}};
    const QStringList tags =
        view.rules.report == Report::Outline ? QStringList() : Names::tagsOf(view.rules);
    std::vector<PieceTray::Item> items;
    for (const Piece& piece : emptyLayout(view.rules)) {
        const int index = countOf(items);
        const bool ship = piece.kind == PieceKind::Ship;
        const bool afloat = ship ? tally.afloat[index] : left[piece.kind]-- > 0;
        items.push_back({piece.kind,
                         piece.decks,
                         afloat ? Look::Afloat : Look::Sunk,
                         Names::ofPiece(view.rules, index),
                         ship ? deduced.evidence.hitsOn(index) : 0,
                         {},
                         classOfPiece(view.rules, index),
                         tags.value(index)});
    }
    roster->setItems(items);
    const QString title = Names::ofFleet(seats, m_owner);
    // A beaten computer shows it, which is half of the reward. A person's face stays calm.
    const bool beaten =
        seats.level(m_owner) && view.outcome && view.outcome->victor() == opponentOf(m_owner);
    nameplate->showOwner(
        face, beaten ? Mood::Worried : Remarks::moodOf(view.turns, view.outcome, m_owner),
        Names::ofPlayer(seats, m_owner), colourOfPlayer(seats, m_owner), shipsLeftIn(tally),
        !view.outcome && shipsLeftIn(tally) == 1 && view.rules.ships.size() > 1);
    // Qt tells screen readers of a name even if it is the same, and Orca then stumbles.
    if (board->accessibleName() != title)
        board->setAccessibleName(title);
}

} // namespace seabattle
