#pragma once

#include "engine/deduction/deduced_board.h"

#include <QAbstractTableModel>

namespace seabattle {

/// What one player's salvos have done: a row for each enemy ship, with its name, its hits, and the
/// salvos that made them. The ships that are hit but afloat come first, and the sunk ones last.
class ShipHitsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void setBoard(const Evidence& evidence);
    int shipIn(int row) const { return m_rows[row].ship; }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return countOf(m_rows); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class State { Wounded, Whole, Sunk };
    struct Row {
        int ship = 0;
        State state = State::Whole;
        QStringList texts;

        friend bool operator==(const Row&, const Row&) = default;
    };

    std::vector<Row> m_rows;
};

} // namespace seabattle
