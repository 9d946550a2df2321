#pragma once

#include "engine/deduction/evidence.h"
#include "theme/figures.h"

#include <QAbstractListModel>

namespace seabattle {

/// What one player's salvos have done: a row for each enemy ship, with the salvos that hit it.
/// In a fleet too large to take in, the wounded come first, and the sunk last.
class ShipHitsModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        int ship = 0;
        QString name;
        Figure figure;
        std::vector<int> salvos; ///< The number of the salvo, for each hit.

        bool isSunk() const { return figure.look == Look::Sunk; }
        friend bool operator==(const Row&, const Row&) = default;
    };

    void setBoard(const Evidence& evidence);
    const Row& at(int row) const { return m_rows[row]; }
    /// Such as "Hit 2 times".
    static QString stateOf(const Row& row);

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return countOf(m_rows); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Row> m_rows;
};

} // namespace seabattle
