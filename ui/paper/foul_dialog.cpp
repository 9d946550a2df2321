#include "paper/foul_dialog.h"

#include "text/names.h"

namespace seabattle {

FoulDialog::FoulDialog(const Perspective& game, QWidget* parent)
    : GameDialog(tr("Foul play"), parent) {
    if (!game.rules().relocation) {
        addClaim(tr("Who demands to check the other sheet?"), game.seats, "demands",
                 Concession::DemandedCheck);
        addText(
            tr("That ends the game. A sheet with a mistake loses. If it has none, whoever demanded the check loses."),
            14, theme::Role::Text);
        column().addSpacing(14);
    }
    addText(tr("Whoever did one of these things loses at once."), 14, theme::Role::Text);
    addClaim(tr("Who looked at the other sheet?"), game.seats, "looked", Concession::Looked);
    addClaim(tr("Who skipped a move?"), game.seats, "skipped", Concession::SkippedMove);
    addClaim(tr("Who drew a grid of the wrong size, or with the wrong letters?"), game.seats,
             "wrongGrid", Concession::WrongGrid);
    column().addStretch(1);
    // Enter must not end the game for someone who only came to read.
    setFocus();
    openAt({760, 340});
}

void FoulDialog::addClaim(const QString& question, const Seating& seats, const char* name,
                          Concession why) {
    QLabel* label = plainLabel(this, 16, theme::Role::Ink, true);
    label->setText(question);
    auto* row = new QHBoxLayout;
    row->addWidget(label, 2);
    for (const int player : {0, 1}) {
        Button* button = commandButton(qPrintable(name + QString::number(player)), {}, this,
                                       [this, player, why] {
                                           accept();
                                           Q_EMIT called(player, why);
                                       });
        button->setPlainText(Names::ofPlayer(seats, player));
        button->setAccessibleDescription(question);
        // A fleet on the screen has no grid to get wrong.
        button->setEnabled(why != Concession::WrongGrid || seats.onPaper(player));
        row->addWidget(button, 1);
    }
    column().addLayout(row);
}

} // namespace seabattle
