#pragma once

#include <QTableWidget>

namespace seabattle {

/// A read-only table on the margin, whose rows stand for cells that can be lit on a board.
class LitTable : public QTableWidget {
    Q_OBJECT

public:
    LitTable(const char* name, QWidget* parent);

    void put(int row, int column, const QString& text, const QColor& colour, bool bold = false,
             Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

    /// Makes it a fixed table of figures: a column of heads, and one for each player.
    void makeSummary(int rows);
    void showSummary(const QStringList& heads, const std::array<QStringList, 2>& players,
                     int stressed = -1);

Q_SIGNALS:
    /// The row under the pointer, or else the selected one, or else -1.
    void rowPointed(int row);

protected:
    void leaveEvent(QEvent* event) override;

private:
    int selectedRow() const;
};

} // namespace seabattle
