#include "battle/ship_hits_model.h"

#include "text/names.h"

namespace seabattle {

void ShipHitsModel::setBoard(const Evidence& evidence) {
    constexpr int mostInOrder = 6;
    const Rules& rules = evidence.rules;
    std::vector<Row> rows;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        const Look look = evidence.tally.afloat[ship] ? Look::Afloat : Look::Sunk;
        Row& row = rows.emplace_back(
            Row{ship, Names::ofPiece(rules, ship),
                sideView(PieceKind::Ship, rules.ships[ship], look, classOfPiece(rules, ship))});
        for (int salvo = 0; salvo < countOf(evidence.salvos); ++salvo)
            row.salvos.insert(row.salvos.end(),
                              std::ranges::count(evidence.salvos[salvo].hits, ship), salvo + 1);
    }
    if (countOf(rows) > mostInOrder)
        std::ranges::stable_sort(
            rows, {}, [](const Row& row) { return std::pair(row.isSunk(), row.salvos.empty()); });
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QString ShipHitsModel::stateOf(const Row& row) {
    if (row.isSunk())
        return Names::callFor(Result::Sunk);
    return row.salvos.empty() ? QString() : tr("%n hit(s)", nullptr, countOf(row.salvos));
}

QVariant ShipHitsModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.name;
    if (role != Qt::AccessibleTextRole)
        return {};
    QStringList words{row.name, tr("%n cell(s)", nullptr, countOf(row.figure.cells)), stateOf(row)};
    for (const int salvo : row.salvos)
        //: %1 is the number of a salvo: the first, the second, and so on.
        words << tr("salvo %1").arg(salvo);
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace seabattle
