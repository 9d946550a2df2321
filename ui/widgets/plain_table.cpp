#include "widgets/plain_table.h"

#include <QHeaderView>

namespace seabattle {

QTableView* plainTable(const char* name, QAbstractItemModel& model, QWidget* parent) {
    auto* table = new QTableView(parent);
    table->setObjectName(name);
    table->setModel(&model);
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setFrameShape(QTableView::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setResizeContentsPrecision(60);
    return table;
}

void fitColumns(QTableView& table) {
    table.resizeColumnsToContents();
    const QHeaderView& header = *table.horizontalHeader();
    const int share = std::max(0, table.width() - 14 - header.length()) / header.count();
    for (int column = 0; column < header.count(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + share);
}

} // namespace seabattle
