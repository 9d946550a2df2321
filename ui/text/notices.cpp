#include "text/notices.h"

#include "text/names.h"

namespace seabattle {

namespace {

constexpr int mostNotices = 2;

int latestShotByPerson(const PlayerView& view, const Seating& seats) {
    for (int index = countOf(view.turns) - 1; index > 0; --index) {
        const Turn& turn = view.turns[index];
        if (seats.isPerson(turn.player) && boardOf(turn.events.front()) != turn.player)
            return index;
    }
    return 0;
}

} // namespace

QString Notices::ofDyingShot(const Shot& shot, const QString& owner, const QString& cell,
                             bool yours) {
    //: %1 is a cell, such as B7.
    const QString fired =
        yours ? tr("A sinking submarine fires back at the same cell: %1 on your board.").arg(cell)
              : /*: %1 is a cell, such as B7. %2 is the name of that board's owner. */ tr(
                    "A sinking submarine fires back at the same cell, %1, on the other board (%2).")
                    .arg(cell, owner);
    return fired + ' ' + (shot.scored() ? tr("It struck a ship.") : tr("It struck no ship."));
}

QString Notices::ofMine(const Rules& rules, const QString& shooter, const QString& cell,
                        bool yours) {
    if (rules.minePenalty == MinePenalty::Skip)
        //: %1 is a cell, such as B7.
        return yours ? tr("You hit a mine at %1! You miss your next turn.").arg(cell)
                     : /*: %1 is a name, as the subject. %2 is a cell. */ tr(
                           "%1 hit a mine at %2, and misses the next turn.")
                           .arg(shooter, cell);
    //: %1 is a cell, such as B7.
    return yours
               ? tr("You hit a mine at %1! That costs you a flag on one of your ships.").arg(cell)
               : /*: %1 is a name, as the subject. %2 is a cell. */ tr(
                     "%1 hit a mine at %2, and has to show one cell of a ship. Look for the flag!")
                     .arg(shooter, cell);
}

QString Notices::ofMinesweeper(const QString& shooter, const QString& cell, bool yours) {
    //: %1 is a cell, such as B7.
    return yours
               ? tr("You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.")
                     .arg(cell)
               : /*: %1 is a name, as the subject. %2 is a cell. */
               tr("%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.")
                   .arg(shooter, cell);
}

QStringList Notices::of(const PlayerView& view, const Seating& seats, const Labels& labels) {
    const auto name = [&](int player) { return Names::ofPlayer(seats, player); };
    const auto subject = [&](int player) { return Names::asSubject(seats, player); };
    const auto isYou = [&](int player) { return seats.you() == player; };
    QStringList notices;
    const auto explain = [&](const Shot& shot) {
        const QString cell = labels.name(shot.cell);
        const int shooter = opponentOf(shot.board);
        if (shot.dying)
            notices.push_back(ofDyingShot(shot, name(shot.board), cell, isYou(shot.board)));
        else if (shot.result == Result::Mine)
            notices.push_back(ofMine(view.rules, subject(shooter), cell, isYou(shooter)));
        else if (shot.result == Result::Minesweeper)
            notices.push_back(ofMinesweeper(subject(shooter), cell, isYou(shooter)));
    };
    for (int index = latestShotByPerson(view, seats); index < countOf(view.turns); ++index) {
        const Turn& turn = view.turns[index];
        for (const Event& event : turn.events) {
            const auto* shot = shotOf(event);
            // Once you have shown the cell that your shot cost you, that is old news.
            const bool paid =
                isYou(turn.player) && index + 1 < countOf(view.turns) &&
                std::holds_alternative<Disclosure>(view.turns[index + 1].events.front());
            if (shot != nullptr && (!paid || shot->dying))
                explain(*shot);
        }
        const auto* last = shotOf(turn.events.back());
        const bool awaited =
            index + 1 == countOf(view.turns) && (view.outcome || view.pending->dying);
        //: %1 is a cell, such as B7.
        if (last != nullptr && last->result == Result::Submarine && !last->dying && !awaited)
            notices.push_back(
                tr("A sinking submarine fires back at the same cell, but %1 was already fired at.")
                    .arg(labels.name(last->cell)));
        for (const int player : turn.skipped)
            notices.push_back(
                isYou(player) ? tr("Your turn was skipped, because of the mine that you hit.")
                              : /*: %1 is a name, as the subject. */
                    tr("%1 hit a mine earlier and misses this turn, so the other side fires again.")
                        .arg(subject(player)));
    }
    return notices.last(std::min(countOf(notices), mostNotices));
}

} // namespace seabattle
