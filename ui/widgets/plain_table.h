#pragma once

#include <QTableView>

namespace seabattle {

/// A read-only table of striped rows, in which a row can be chosen.
QTableView* plainTable(const char* name, QAbstractItemModel& model, QWidget* parent);

/// Gives each column the width of what is in it, and a share of any room that is left.
void fitColumns(QTableView& table);

} // namespace seabattle
