#pragma once

#include "battle/lit_table.h"
#include "text/narrator.h"

namespace seabattle {

/// Who fired where, and what came of it.
class LogTable : public LitTable {
    Q_OBJECT

public:
    explicit LogTable(QWidget* parent);

    void showLines(const std::vector<LogLine>& lines, const QStringList& names);

Q_SIGNALS:
    void lit(int board, const seabattle::CellSet& cells);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRow(int row);
    void fitAll();
    int widthOf(const QStringList& texts) const;

    std::vector<LogLine> m_lines;
    QStringList m_names;
};

} // namespace seabattle
