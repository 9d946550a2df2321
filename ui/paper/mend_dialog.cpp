#include "paper/mend_dialog.h"

#include "paper/answer_pad.h"
#include "text/names.h"
#include "widgets/dialogs.h"

namespace seabattle {

MendDialog::MendDialog(const Perspective& game, const Event& slip, const Labels& labels,
                       QWidget* parent)
    : GameDialog(tr("Change an answer"), parent) {
    addText(tr("What is the right answer? The later moves stay, as far as they still fit."));
    const PlayerView& view = game.view;
    Events earlier = view.eventsOn(boardOf(slip));
    earlier.erase(std::ranges::find(earlier, slip), earlier.end());

    auto* pad = new AnswerPad(view.rules, this);
    if (game.terms().calledAloud)
        pad->listenToFriend();
    pad->ask({.player = boardOf(slip),
              .must = Must::Answer,
              .called = cellsOf(slip),
              .dying = isDyingShot(slip),
              .weapon = weaponOf(slip)},
             Evidence(view.rules, earlier), labels);
    column().addWidget(pad, 1);
    connect(pad, &AnswerPad::answered, this, [this](const Event& answer) {
        accept();
        Q_EMIT answered(answer);
    });
    pad->setFocus();
    openAt({380, 440});
}

std::optional<Event> MendDialog::slipAt(const PlayerView& view, const LogLine& line) {
    const auto isOnLine = [&line](const Event& event) {
        return boardOf(event) == line.board && cellsOf(event) == line.cells;
    };
    // Of several sonars on one cell, only the latest can be mended.
    const auto isRepeated = [&](const Event& event) {
        return weaponOf(event) &&
               std::any_of(view.turns.begin() + line.turn + 1, view.turns.end(),
                           [&](const Turn& later) {
                               return weaponOf(later.events.front()) == weaponOf(event) &&
                                      isOnLine(later.events.front());
                           });
    };
    for (const Event& event : view.turns[line.turn].events) {
        if (isOnLine(event) && isAnswer(event) && !isRepeated(event))
            return event;
    }
    return {};
}

void MendDialog::tellOfDropped(QWidget* parent, const std::array<Cells, 2>& dropped,
                               const Seating& seats, const Labels& labels) {
    QStringList lines;
    for (const int player : {0, 1}) {
        if (!dropped[player].empty())
            //: %1 is a player's name. %2 is a list of cells.
            lines << tr("%1: %2").arg(Names::ofPlayer(seats, player),
                                      labels.names(dropped[player]).join(", "));
    }
    if (!lines.isEmpty())
        Dialogs::complain(
            parent,
            tr("With the new answer, these later shots no longer fit. They are taken back, so rub them out on paper too."),
            lines.join('\n'));
}

} // namespace seabattle
