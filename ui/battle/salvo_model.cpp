#include "battle/salvo_model.h"

#include "text/names.h"
#include "widgets/controls.h"
#include "widgets/highlight_table.h"

namespace seabattle {

void SalvoModel::setSalvos(const PlayerView& view, int player) {
    std::vector<Salvo> salvos;
    for (const Event& event : view.eventsOn(opponentOf(player)))
        salvos.push_back(std::get<Salvo>(event));
    if (salvos == m_salvos && view.rules == m_rules)
        return;
    beginResetModel();
    m_rules = view.rules;
    m_salvos = std::move(salvos);
    endResetModel();
}

QVariant SalvoModel::data(const QModelIndex& index, int role) const {
    const int ship = index.column() - 1;
    switch (role) {
    case Qt::DisplayRole: {
        const auto number =
            ship < 0 ? index.row() + 1 : std::ranges::count(salvo(index.row()).hits, ship);
        return number == 0 ? QString() : QString::number(number);
    }
    case Qt::TextAlignmentRole: return int{Qt::AlignHCenter};
    case HighlightTable::ColourRole:
        return static_cast<int>(ship < 0 ? theme::Role::Ink : theme::Role::RedPen);
    case HighlightTable::BoldRole: return true;
    case HighlightTable::HatchedRole: return contains(salvo(index.row()).sunk, ship);
    default: return {};
    }
}

QVariant SalvoModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const int ship = section - 1;
    if (orientation == Qt::Vertical || ship < 0)
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? tr("#") : QVariant();
    switch (role) {
    case Qt::DisplayRole: return QString::number(m_rules.ships[ship]);
    case Qt::ToolTipRole: return plainTip(Names::ofPiece(m_rules, ship));
    case Qt::AccessibleTextRole: return Names::ofPiece(m_rules, ship);
    default: return {};
    }
}

} // namespace seabattle
