#include "text/link_text.h"

#include "text/names.h"
#include <QLocale>

namespace seabattle {

namespace {

QString friendAsSubject(const Perspective& game) {
    return Names::asSubject(game.seats, opponentOf(game.seats.left()));
}

} // namespace

QString LinkText::state(const Perspective& game) {
    const QString name = friendAsSubject(game);
    if (game.link->isRefused())
        return game.link->trouble->advice();
    if (QString words = farAway(game); !words.isEmpty())
        return words;
    switch (game.link->presence) {
    case Presence::Inviting: return tr("Waiting for a friend to join…");
    case Presence::Knocking:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("Waiting until %1 lets you in…").arg(name);
    case Presence::Connecting:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("Waiting until %1 is connected…").arg(name);
    case Presence::Away:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is not here now.").arg(name);
    case Presence::Lost: return tr("The connection is lost. Trying again…");
    case Presence::Left:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return (game.over()
                    ? tr("%1 has left.")
                    : /*: %1 is a name, as the subject. */ tr("%1 has left. You can go on later."))
            .arg(name);
    case Presence::Here: break;
    }
    return activity(game).arg(name);
}

QString LinkText::farAway(const Perspective& game) {
    const LinkStatus& link = *game.link;
    const QString name = friendAsSubject(game);
    if (!link.farAway || link.presence == Presence::Here)
        return {};
    if (link.presence == Presence::Inviting)
        return link.invitation.isEmpty() ? tr("Making the link…") : QString();
    if (link.unsent)
        return link.trouble ? tr("Not sent yet. Trying again…") : tr("Sending…");
    if (link.trouble && link.trouble->kind != Trouble::Kind::RelayForgets)
        return tr("New moves cannot be collected now.");
    if (link.presence == Presence::Connecting || link.presence == Presence::Lost)
        return tr("Looking for new moves…");
    if (link.rematch != RematchOffer::None)
        return activity(game).arg(name);
    if (game.over())
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is not here now.").arg(name);
    if (game.decision)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is not here now. Your moves will wait.").arg(name);
    return waitingSince(link.since.toLocalTime());
}

QString LinkText::sent(const QString& name) {
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    return tr("Sent. %1 is next.").arg(name);
}

QString LinkText::when(const QDateTime& time) {
    const auto days = time.daysTo(QDateTime::currentDateTime());
    if (days == 0)
        return QLocale().toString(time.time(), QLocale::ShortFormat);
    return days == 1 ? tr("yesterday") : QLocale().toString(time.date(), QLocale::ShortFormat);
}

QString LinkText::waitingSince(const QDateTime& time) {
    if (time.daysTo(QDateTime::currentDateTime()) == 1)
        return tr("Waiting since yesterday.");
    //: %1 is a time of day, or a date.
    return tr("Waiting since %1.").arg(when(time));
}

QString LinkText::aboutRelays() {
    //: A relay is a computer on the internet that passes the moves on.
    return tr(
        "Your moves are carried by relays, other people’s computers on the internet, which can see your internet address and when you play, but not your names, ships, moves or chat.");
}

QString LinkText::activity(const Perspective& game) {
    switch (game.link->rematch) {
    case RematchOffer::Offered:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("Does %1 want to play again? Waiting…");
    case RematchOffer::Declined:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 does not want to play again now.");
    case RematchOffer::Asked:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 wants to play again!");
    case RematchOffer::None: break;
    }
    if (game.over())
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is still here.");
    if (!game.link->friendHasPlaced)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is placing ships…");
    if (game.decision)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 is waiting for you.");
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    return tr("%1 is thinking…");
}

QString LinkText::headline(const Perspective& game) {
    if (game.over() && game.view.outcome->forfeited)
        return game.view.outcome->drawn ? tr("Nobody wins this game.")
                                        : tr("The check found cheating, so you win.");
    if (game.over() || game.decision || !game.link)
        return {};
    if (game.link->hold == Hold::Seal && game.link->gaveUp && game.link->presence != Presence::Here)
        return tr("You gave up. Your friend’s ships will be shown when they are back.");
    if (game.link->hold == Hold::Seal)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("The battle is over. Waiting until %1 opens the envelope…")
            .arg(friendAsSubject(game));
    const bool friendAims = game.link->presence == Presence::Here &&
                            game.link->hold == Hold::Nothing &&
                            game.view.pending->must == Must::Fire;
    if (game.link->farAway && !game.link->unsent && !game.link->trouble &&
        game.link->hold != Hold::News &&
        (game.link->presence == Presence::Away || game.link->presence == Presence::Left))
        return sent(friendAsSubject(game));
    return friendAims ? QString() : state(game);
}

QString LinkText::verdict(const Perspective& game, const std::vector<LogLine>& log) {
    const auto& foul = game.finished->foul;
    if (!foul)
        return tr("The envelopes are opened and checked: you both played fair.");
    if (foul->kind == Foul::Kind::SealNotOpened)
        return tr("You stopped waiting, so your friend’s ships were not checked.");
    QString what = std::array{
        /*: %1 is a name, as the subject. */ tr("%1 has a fleet that breaks the rules."),
        /*: %1 is a name, as the subject. */ tr("%1 gave a false answer."),
        /*: %1 is a name, as the subject. */ tr("%1 gave an answer that cannot be true."),
        /*: %1 is a name, as the subject. */ tr("%1 made a move that breaks the rules."),
        /*: %1 is a name, as the subject. */ tr("%1 changed what was in the envelope.")}
                       [static_cast<int>(foul->kind)]
                           .arg(Names::asSubject(game.seats, foul->player));
    if (!foul->turn)
        return what;
    QString move = QString::number(*foul->turn + 1);
    const auto line = std::ranges::find(log, *foul->turn, &LogLine::turn);
    if (line != log.end() && std::ranges::count(log, *foul->turn, &LogLine::turn) == 1)
        move += " (" + line->where + ')';
    //: %1 is the number of a move. %2 is a sentence that says what was wrong.
    return tr("Move %1: %2").arg(move, what);
}

QString LinkText::of(Phrase phrase) {
    return std::array{tr("Hello!"),     tr("Good luck!"), tr("Good shot!"),
                      tr("Oh no!"),     tr("Your turn!"), tr("One moment!"),
                      tr("Thank you!"), tr("Good game!"), tr("Bye!")}[static_cast<int>(phrase)];
}

QString LinkText::of(const ChatLine& line, const Seating& seats) {
    //: %1 is a player's name. %2 is what they said.
    return tr("%1: %2").arg(Names::ofPlayer(seats, line.player),
                            line.phrase ? of(*line.phrase) : line.text);
}

} // namespace seabattle
