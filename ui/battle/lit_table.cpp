#include "battle/lit_table.h"

#include "theme/theme.h"

#include <QHeaderView>
#include <QScrollBar>

namespace seabattle {

LitTable::LitTable(const char* name, QWidget* parent) : QTableWidget(parent) {
    setObjectName(name);
    setFont(theme::font(14));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    verticalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(8);
    QPalette colours = palette();
    colours.setColor(QPalette::Base, theme::paper);
    setPalette(colours);
    // Rows are added and rewrapped at the end, which should stay in sight.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { verticalScrollBar()->setValue(end); });
    connect(this, &LitTable::cellEntered, this, &LitTable::rowPointed);
    connect(this, &LitTable::itemSelectionChanged, this,
            [this] { Q_EMIT rowPointed(selectedRow()); });
}

void LitTable::put(int row, int column, const QString& text, const QColor& colour, bool bold,
                   Qt::Alignment alignment) {
    auto* item = new QTableWidgetItem(text);
    item->setForeground(colour);
    item->setTextAlignment(alignment);
    if (bold) {
        QFont heavier; // All else follows the table's font.
        heavier.setBold(true);
        item->setFont(heavier);
    }
    setItem(row, column, item);
}

int LitTable::selectedRow() const {
    return selectedItems().isEmpty() ? -1 : selectedItems().front()->row();
}

void LitTable::leaveEvent(QEvent* /*event*/) {
    Q_EMIT rowPointed(selectedRow());
}

} // namespace seabattle
