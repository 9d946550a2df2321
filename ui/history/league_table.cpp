#include "history/league_table.h"

#include "theme/faces.h"

namespace seabattle {

void LeagueTable::setLeague(const League& league, const std::vector<Profile>& players,
                            const Setup& setup) {
    beginResetModel();
    m_wins = league.wins;
    m_rows.clear();
    QHash<QString, QIcon> faces;
    for (int person = 0; person < countOf(players); ++person) {
        const QString face = setup.faceOf(players[person]);
        if (!faces.contains(face))
            faces[face] = iconOfFace(face);
        m_rows.push_back({person, players[person], setup.nameOf(players[person]), faces[face],
                          league.trophies[person]});
    }
    std::ranges::stable_sort(m_rows, {}, [](const Row& row) { return -row.won.wins; });

    std::set<int> rivals;
    for (const auto& [pair, wins] : m_wins)
        rivals.insert({pair.first, pair.second});
    m_rivals.clear();
    for (int row = 0; row < countOf(m_rows); ++row) {
        if (rivals.contains(m_rows[row].person))
            m_rivals.push_back(row);
    }
    endResetModel();
}

int LeagueTable::winsOf(int winner, int loser) const {
    const auto found = m_wins.find({winner, loser});
    return found == m_wins.end() ? 0 : found->second;
}

QString LeagueTable::textOf(const Row& row, int column) const {
    if (column == 0)
        return row.name;
    if (column < totalsColumns)
        return QString::number(
            std::array{row.won.games, row.won.wins, countOf(row.won.medals)}[column - 1]);
    const int rival = m_rows[m_rivals[column - totalsColumns]].person;
    const int won = winsOf(row.person, rival);
    const int lost = winsOf(rival, row.person);
    return won + lost == 0 ? QString() : QString("%1 : %2").arg(won).arg(lost);
}

QVariant LeagueTable::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return textOf(row, index.column());
    if (role == Qt::DecorationRole && index.column() == 0)
        return row.face;
    return role == Qt::TextAlignmentRole && index.column() > 0 ? QVariant(Qt::AlignCenter)
                                                               : QVariant();
}

QVariant LeagueTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return section < totalsColumns ? QStringList{{}, tr("Games"), tr("Wins"), tr("Medals")}[section]
                                   : m_rows[m_rivals[section - totalsColumns]].name;
}

} // namespace seabattle
