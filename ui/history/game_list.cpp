#include "history/game_list.h"

#include "text/names.h"
#include <QLocale>

namespace seabattle {

void GameList::setGames(std::vector<Played> games) {
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

QVariant GameList::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    const Played& game = at(index.row());
    const HistoryEntry& entry = *game.entry;
    const Seating seats(entry.seats());
    //: The result of a game, for a player of any gender.
    const QString result =
        game.won() ? tr("won")
                   : /*: The result of a game, for a player of any gender. */ tr("lost");
    //: The result of a game.
    const QString noWin = entry.annulled ? tr("does not count") : tr("a draw");
    QStringList parts{QLocale().toString(entry.finished(), QLocale::ShortFormat),
                      (entry.title.isEmpty() ? Names::ofRules(entry.rules) : entry.title) + ' ' +
                          Names::ofSize(entry.width, entry.height),
                      Names::ofPlayer(seats, opponentOf(game.player)), entry.drawn ? noWin : result,
                      tr("%n shot(s)", nullptr, game.side().shots)};
    if (game.side().skill)
        //: %1 is a mark out of 100.
        parts << tr("skill %1").arg(*game.side().skill);
    return parts.join("  ·  ");
}

} // namespace seabattle
