#include "guide/legend.h"

#include "board/board_painter.h"
#include "text/names.h"
#include "theme/theme.h"
#include "widgets/controls.h"
#include "widgets/picture.h"

#include <QGridLayout>
#include <QLabel>

namespace seabattle {

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setObjectName("legend");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto add = [&](const BoardPicture& picture, const QString& meaning) {
        auto* cell = new Picture(
            {48, 52},
            [picture](QPainter& painter, const QRectF& box) {
                const int side = theme::zoomed(40);
                drawBoard(painter, picture,
                          {1, 1, false, side, QPoint(3, qRound(box.height()) - side - 3)});
            },
            this);
        cell->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QLabel* words = plainLabel(this, 14, theme::Role::Text);
        words->setText(meaning);
        const int index = grid->count();
        grid->addWidget(cell, index / 4, index % 4);
        grid->addWidget(words, index / 4, index % 4 + 1);
        grid->setColumnStretch(index % 4 + 1, 1);
    };
    const CellSet here({Cell{}});
    const auto mark = [&](Mark which) { return BoardPicture{.marks = {{which, here}}}; };
    const auto piece = [](PieceKind kind, Look look) {
        return BoardPicture{.figures = {sideView(kind, 1, look)}};
    };

    add(mark(Mark::Miss), tr("A miss"));
    add(mark(Mark::Hit), tr("A hit. The ship is not sunk yet."));
    add({.figures = {sideView(PieceKind::Ship, 1, Look::Sunk)}, .marks = {{Mark::Hit, here}}},
        tr("A sunk ship"));
    add(mark(Mark::Border), tr("No ship can be here"));
    add(mark(Mark::LastShot), tr("The latest shot"));
    add(mark(Mark::Crosshair), tr("You are pointing here"));
    add(mark(Mark::Picked), tr("This shot is aimed"));
    add(mark(Mark::Queued), tr("This cell will be fired at soon"));
    add({.marks = {{Mark::Maybe, here}}, .salvoNumbers = {{Cell{}, 2}}},
        tr("Perhaps a hit. The number says in which salvo."));
    add({.marks = {{Mark::Hit, here}}, .tags = {{Cell{}, {Names::tagsOf({.ships = {3}}).front()}}}},
        tr("The letters say which ship was hit"));
    add(piece(PieceKind::Mine, Look::Afloat), tr("A mine"));
    add(piece(PieceKind::Mine, Look::Sunk), tr("A mine that has gone off"));
    add(piece(PieceKind::Minesweeper, Look::Afloat), tr("A minesweeper"));
    add(piece(PieceKind::Submarine, Look::Afloat), tr("A submarine"));
    add(mark(Mark::FlaggedShip), tr("The owner has shown a ship here"));
    add(mark(Mark::FlaggedMine), tr("The owner has shown a mine here"));
    add(mark(Mark::SubmarineBorder), tr("Only a submarine can be here"));
    add(mark(Mark::DyingShot), tr("A sinking submarine fired here"));
    add({.echoes = {{{0, {}, 2}, here}}},
        tr("A sonar: the nearest ship is this many steps away, on the green ring"));
    add(mark(Mark::Quiet), tr("The sonar heard no ship here"));
    add(mark(Mark::GuessShip), tr("Your guess: a ship"));
    add(mark(Mark::GuessWater), tr("Your guess: water"));
    add(mark(Mark::Choice), tr("A cell to choose, or a hint"));
    add(mark(Mark::ProvedEmpty), tr("The computer has worked out that this is empty"));
    add(mark(Mark::Deck), tr("A cell of the ship that you are drawing"));
    add(mark(Mark::Cursor), tr("The arrow keys are here"));
    add(piece(PieceKind::Ship, Look::Revealed), tr("A ship that was never sunk"));
    add(mark(Mark::Disputed), tr("A mistake was found on the sheet here"));
}

} // namespace seabattle
