#pragma once

#include <QTableView>

namespace seabattle {

/// A read-only table on the margin, whose rows stand for cells that can be highlighted on a board.
class HighlightTable : public QTableView {
    Q_OBJECT

public:
    /// What a model may say of a cell, beside its text and alignment.
    enum ItemRole {
        ColourRole = Qt::UserRole, ///< A theme::Role, as an int.
        BoldRole,

        StripeRole, ///< The colour of a line down its left edge, like ColourRole.
        GapRole,    ///< Blank pixels above it.
    };

    HighlightTable(const char* name, QWidget* parent);

Q_SIGNALS:
    /// The row under the pointer, or else the selected one, or else -1.
    void rowPointed(int row);

protected:
    void leaveEvent(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    int selectedRow() const;
};

} // namespace seabattle
