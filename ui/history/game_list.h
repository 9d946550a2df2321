#pragma once

#include "storage/statistics.h"

#include <QAbstractTableModel>

namespace seabattle {

/// A person's games, the newest first. A line is put into words only when it comes into sight.
class GameList : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Oldest first. They must stay valid until the next call.
    void setGames(std::vector<Played> games);
    const Played& at(int row) const { return m_games[m_games.size() - 1 - row]; }

    int rowCount(const QModelIndex& /*parent*/) const override { return countOf(m_games); }
    int columnCount(const QModelIndex& /*parent*/) const override { return 6; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString resultOf(const Played& game);

    std::vector<Played> m_games;
};

} // namespace seabattle
