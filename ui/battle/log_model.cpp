#include "battle/log_model.h"

#include "theme/colours.h"
#include "widgets/highlight_table.h"

namespace seabattle {

void LogModel::setLines(const std::vector<LogLine>& lines, const QStringList& names) {
    if (names != m_names || std::ranges::mismatch(m_lines, lines).in1 != m_lines.end()) {
        beginResetModel();
        m_lines = lines;
        m_names = names;
        endResetModel();
    } else if (lines.size() > m_lines.size()) {
        beginInsertRows({}, countOf(m_lines), countOf(lines) - 1);
        m_lines = lines;
        endInsertRows();
    }
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    using enum theme::Role;
    const LogLine& told = line(index.row());
    const int column = index.column();
    const auto own = m_colours[told.player];
    const auto result = told.loud ? own : Pencil;
    const auto colour = told.wide ? RedPen : result;
    const bool heads = beginsTurn(index.row());
    switch (role) {
    case Qt::DisplayRole:
        if (column == 0 && isWide(index.row()))
            return told.wide ? told.what
                             : m_names[told.player] + "  " + told.where + "  " + told.what;
        return QStringList{heads ? m_names[told.player] : QString(), told.where,
                           told.sign.isEmpty() ? told.what : told.sign}[column];
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole: return column == 2 && !told.sign.isEmpty() ? told.what : QVariant();
    case HighlightTable::ColourRole:
        return static_cast<int>(std::array{isWide(index.row()) ? colour : own,
                                           told.loud ? Text : Pencil, colour}[column]);
    case HighlightTable::BoldRole:
        return (column == 1 && told.loud) || (column == 2 && !told.sign.isEmpty());
    case HighlightTable::StripeRole: return column == 0 ? static_cast<int>(own) : QVariant();
    case HighlightTable::GapRole: return heads ? turnGap : 0;
    default: return {};
    }
}

} // namespace seabattle
