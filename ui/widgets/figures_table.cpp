#include "widgets/figures_table.h"

#include "theme/theme.h"

#include <QEvent>
#include <QHeaderView>

namespace seabattle {

FiguresTable::FiguresTable(const char* name, int rows, QWidget* parent)
    : HighlightTable(name, parent), m_model(rows, 3) {
    setModel(&m_model);
    theme::sizeText(*this, 12);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    fitRows();
}

void FiguresTable::fitRows() {
    verticalHeader()->setMinimumSectionSize(theme::zoomed(22));
    verticalHeader()->setDefaultSectionSize(theme::zoomed(22));
    setFixedHeight(verticalHeader()->length() + 2);
}

void FiguresTable::changeEvent(QEvent* event) {
    HighlightTable::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRows();
}

void FiguresTable::showFigures(const QStringList& heads, const std::array<QStringList, 2>& players,
                               int stressed) {
    for (int row = 0; row < heads.size(); ++row) {
        m_model.setItemData(
            m_model.index(row, 0),
            {{Qt::DisplayRole, heads[row]}, {ColourRole, static_cast<int>(theme::Role::Pencil)}});
        for (const int player : {0, 1})
            m_model.setItemData(m_model.index(row, player + 1),
                                {{Qt::DisplayRole, players[player][row]},
                                 {ColourRole, static_cast<int>(theme::Role::Ink)},
                                 {BoldRole, row > 0 && player == stressed},
                                 {Qt::TextAlignmentRole, int{Qt::AlignHCenter}}});
    }
}

} // namespace seabattle
