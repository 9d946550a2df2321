#pragma once

#include "rules/view.h"

#include <QAbstractTableModel>

namespace seabattle {

/// One player's salvos against the enemy's ships: a row for each salvo, a column for each ship,
/// and in each cell how often that salvo hit that ship.
class SalvoModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void setSalvos(const PlayerView& view, int player);
    const Salvo& salvo(int row) const { return m_salvos[row]; }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return countOf(m_salvos); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override {
        return countOf(m_rules.ships) + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Rules m_rules;
    std::vector<Salvo> m_salvos;
};

} // namespace seabattle
