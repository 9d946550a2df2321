#include "battle/ship_hits_table.h"

#include "theme/theme.h"

#include <QHeaderView>

namespace seabattle {

ShipHitsTable::ShipHitsTable(QWidget* parent) : HighlightTable("salvos", parent) {
    setModel(&m_model);
    theme::sizeText(*this, 13);
    theme::sizeText(*horizontalHeader(), 12, true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);

    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(8);
    connect(&m_model, &ShipHitsModel::modelReset, this, &ShipHitsTable::fitCells);
    connect(this, &HighlightTable::rowPointed, this, [this](int row) {
        Q_EMIT shipPointed(m_board,
                           row >= 0 && row < m_model.rowCount() ? m_model.shipIn(row) : -1);
    });
}

void ShipHitsTable::showBoard(int board, const DeducedBoard& deduced) {
    m_board = board;

    m_model.setBoard(deduced.evidence);
}

QSize ShipHitsTable::sizeHint() const {
    return {0, horizontalHeader()->sizeHint().height() +
                   std::min(verticalHeader()->length(), theme::zoomed(270)) + 2};
}

void ShipHitsTable::resizeEvent(QResizeEvent* event) {
    HighlightTable::resizeEvent(event);
    fitCells();
}

void ShipHitsTable::fitCells() {
    setColumnWidth(1, horizontalHeader()->sectionSizeHint(1) + 8);
    const int share = m_model.rowCount() > 12 ? 3 : 4;
    setColumnWidth(
        2, std::max(horizontalHeader()->sectionSizeHint(2) + 8, viewport()->width() / share));
    setColumnWidth(0, viewport()->width() - columnWidth(1) - columnWidth(2));
    for (int row = 0; row < m_model.rowCount(); ++row) {
        int height = 0;
        for (const int column : {0, 2}) {
            const QRect room(0, 0, columnWidth(column) - 8, 0);
            height =
                std::max(height, fontMetrics()
                                     .boundingRect(room, Qt::TextWordWrap,
                                                   m_model.index(row, column).data().toString())
                                     .height());
        }
        setRowHeight(row, height + 4);
    }
    updateGeometry();
}

} // namespace seabattle
