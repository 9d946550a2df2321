#pragma once

#include "settings/choices.h"
#include "storage/statistics.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace seabattle {

/// Everyone who plays at this computer, the most wins first, with their scores against each other.
class LeagueTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The league is of these players, in this order.
    void setLeague(const League& league, const std::vector<Profile>& players, const Setup& setup);
    const Profile& playerIn(int row) const { return m_rows[row].player; }

    int rowCount(const QModelIndex& /*parent*/) const override { return countOf(m_rows); }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return totalsColumns + countOf(m_rivals);
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static constexpr int totalsColumns = 4;

    struct Row {
        int person = 0; ///< In the league.
        Profile player;
        QString name;
        QIcon face;
        Trophies won;
    };

    int winsOf(int winner, int loser) const;
    QString textOf(const Row& row, int column) const;

    std::vector<Row> m_rows;
    std::vector<int> m_rivals; ///< The rows of those who have played someone here.
    std::map<std::pair<int, int>, int> m_wins;
};

} // namespace seabattle
