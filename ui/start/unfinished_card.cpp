#include "start/unfinished_card.h"

#include "start/friend_card.h"
#include "text/link_text.h"
#include "text/names.h"
#include "text/voyage_text.h"
#include "theme/faces.h"

namespace seabattle {

QString UnfinishedCard::whoseMove(const UnfinishedGame& game) {
    if (game.farAway)
        return FriendCard::stateOf(game);
    if (game.seats.you() == game.mover)
        return tr("Go on: your move");
    if (game.seats.isRemote(game.mover))
        return tr("Waiting for your friend");
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    return tr("Go on: %1 plays next").arg(Names::asSubject(game.seats, game.mover));
}

void UnfinishedCard::showGame(const UnfinishedGame& game) {
    m_path = game.path;
    if (!game.rules) {
        setWords(tr("A game that cannot be read"), LinkText::when(game.saved));
        setPicture({});
        return;
    }
    const int left = game.seats.left();
    QString players = Names::ofPlayer(game.seats, opponentOf(left));
    // Several people share a computer, and each looks for their own game.
    if (game.seats.shared() || !game.seats.name(left).isEmpty())
        players.prepend(Names::ofPlayer(game.seats, left) + " – ");
    const QDateTime time = game.lastMoved();
    // The card has no room to tell of weapons.
    Rules rules = game.rules->rules;
    rules.sonars = rules.bombs = rules.torpedoes = 0;
    QStringList words{players,
                      game.errand ? VoyageText::titleOf(*game.errand)
                                  : Names::ofGame(rules, game.rules->name),
                      whoseMove(game), LinkText::when(time)};
    if (game.callsPlayer())
        words.swapItemsAt(1, 2);
    setWords(words.first(2).join(" · "), words.last(2).join(" · "));
    setLit(game.callsPlayer());
    const int shown = game.seats.shared() ? game.mover : opponentOf(left);
    setPicture(portraitOf(faceOf(game.seats, shown), Mood::Calm));
}

} // namespace seabattle
