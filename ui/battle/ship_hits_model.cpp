#include "battle/ship_hits_model.h"

#include "text/names.h"
#include "theme/colours.h"
#include "widgets/highlight_table.h"

namespace seabattle {

void ShipHitsModel::setBoard(const Evidence& evidence) {
    std::vector<Row> rows;
    for (int ship = 0; ship < countOf(evidence.rules.ships); ++ship) {
        QStringList numbers;
        for (int salvo = 0; salvo < countOf(evidence.salvos); ++salvo)
            numbers << QStringList(std::ranges::count(evidence.salvos[salvo].hits, ship),
                                   QString::number(salvo + 1));
        const State afloat = numbers.isEmpty() ? State::Whole : State::Wounded;
        rows.push_back({ship,
                        evidence.tally.afloat[ship] ? afloat : State::Sunk,
                        {Names::ofPiece(evidence.rules, ship),
                         QString("%1/%2").arg(numbers.size()).arg(evidence.rules.ships[ship]),
                         numbers.join(", ")}});
    }
    std::ranges::stable_sort(rows, {}, &Row::state);
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QVariant ShipHitsModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole: return row.texts[index.column()];
    case HighlightTable::ColourRole:
        return static_cast<int>(std::array{theme::Role::RedPen, theme::Role::Ink,
                                           theme::Role::Pencil}[static_cast<int>(row.state)]);
    case HighlightTable::BoldRole: return row.state == State::Wounded && index.column() == 1;
    case HighlightTable::HatchedRole: return row.state == State::Sunk && index.column() == 1;
    default: return {};
    }
}

QVariant ShipHitsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Ship"),
                       //: A noun: shots that hit.
                       tr("Hits"),
                       //: Heads the numbers of the salvos that hit a ship. Keep it short.
                       tr("Salvos")}[section];
}

} // namespace seabattle
