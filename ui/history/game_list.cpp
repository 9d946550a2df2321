#include "history/game_list.h"

#include "text/names.h"
#include <QLocale>

namespace seabattle {

void GameList::setGames(std::vector<Played> games) {
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

QString GameList::resultOf(const Played& game) {
    if (game.entry->drawn)
        //: The result of a game.
        return game.entry->annulled ? tr("does not count") : tr("a draw");
    //: The result of a game, for a player of any gender.
    return game.won() ? tr("won")
                      : /*: The result of a game, for a player of any gender. */ tr("lost");
}

QVariant GameList::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    const Played& game = at(index.row());
    const HistoryEntry& entry = *game.entry;
    switch (index.column()) {
    case 0: return QLocale().toString(entry.finished(), QLocale::ShortFormat);
    case 1: return Names::ofRules(entry) + " · " + Names::ofSize(entry.width, entry.height);
    case 2: return Names::ofPlayer(Seating(entry.seats()), opponentOf(game.player));
    case 3: return resultOf(game);
    case 4: return QString::number(game.side().shots);
    default: return game.side().skill ? QString::number(*game.side().skill) : QString();
    }
}

QVariant GameList::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("When"), tr("Rules"), tr("Opponent"), tr("Result"), tr("Shots"),
                       //: How well the shots were chosen.
                       tr("Skill")}[section];
}

} // namespace seabattle
