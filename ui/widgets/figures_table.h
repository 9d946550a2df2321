#pragma once

#include "widgets/highlight_table.h"

#include <QStandardItemModel>

namespace seabattle {

/// A small fixed table: a column of heads, and a column of figures for each player.
class FiguresTable : public HighlightTable {
    Q_OBJECT

public:
    FiguresTable(const char* name, int rows, QWidget* parent);

    /// The figures of the `stressed` column of the two are bold.
    void showFigures(const QStringList& heads, const std::array<QStringList, 2>& players,
                     int stressed = -1);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitRows();
    QStandardItemModel m_model;
};

} // namespace seabattle
