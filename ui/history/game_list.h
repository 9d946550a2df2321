#pragma once

#include "storage/statistics.h"
#include <QAbstractListModel>

namespace seabattle {

/// A person's games, the newest first. A line is put into words only when it comes into sight.
class GameList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Oldest first. They must stay valid until the next call.
    void setGames(std::vector<Played> games);
    const Played& at(int row) const { return m_games[m_games.size() - 1 - row]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : countOf(m_games);
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Played> m_games;
};

} // namespace seabattle
