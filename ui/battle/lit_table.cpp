#include "battle/lit_table.h"

#include "theme/sprite.h"
#include "theme/theme.h"

#include "widgets/fitting.h"
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace seabattle {
namespace {

/// Draws each cell's text from a cache: laying it all out again would take half of a frame.
class CachedText : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto* table = static_cast<const QTableWidget*>(option.widget);
        const QTableWidgetItem* item = table->item(index.row(), index.column());
        if (item == nullptr)
            return;
        painter->fillRect(option.rect,
                          item->isSelected() ? option.palette.highlight() : item->background());
        QFont font = table->font();
        font.setBold(item->font().bold());
        const QColor colour = theme::recoloured(item->foreground().color());
        const QRect box({}, option.rect.size());
        const QString key =
            QString::asprintf("t%d,%d,%d,%d,%x,%x", box.width(), box.height(), font.pixelSize(),
                              font.weight(), colour.rgb(), item->textAlignment()) +
            ':' + item->text();
        painter->drawPixmap(
            option.rect.topLeft(), sprite(*painter, box.size(), 1, key, [&](QPainter& artist) {
                const QRect room = box.adjusted(3, 0, -3, 0);
                artist.setPen(colour);
                const int flags = item->textAlignment() | Qt::TextWordWrap;
                const bool fits =
                    item->text().size() <= 2 ||
                    shrinkToFit(font, item->text(), room.size(), font.pixelSize() - 2);
                artist.setFont(font);
                artist.drawText(room, flags | Qt::TextDontClip,
                                fits ? item->text()
                                     : artist.fontMetrics().elidedText(item->text(), Qt::ElideRight,
                                                                       room.width()));
            }));
    }
};

} // namespace

LitTable::LitTable(const char* name, QWidget* parent) : QTableWidget(parent) {
    setObjectName(name);
    setFont(theme::font(14));
    setItemDelegate(new CachedText(this));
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
    if (bold)
        item->setFont(theme::font(font().pixelSize(), true));
    setItem(row, column, item);
}

void LitTable::makeSummary(int rows) {
    setFont(theme::font(12));
    setColumnCount(3);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    verticalHeader()->setMinimumSectionSize(22);
    verticalHeader()->setDefaultSectionSize(22);
    setRowCount(rows);
    setFixedHeight(verticalHeader()->length() + 2);
}

void LitTable::showSummary(const QStringList& heads, const std::array<QStringList, 2>& players,
                           int stressed) {
    for (int row = 0; row < heads.size(); ++row) {
        put(row, 0, heads[row], theme::pencil);
        for (const int player : {0, 1})
            put(row, player + 1, players[player][row], theme::ink, row > 0 && player == stressed,
                Qt::AlignCenter);
    }
}

int LitTable::selectedRow() const {
    return selectedItems().isEmpty() ? -1 : selectedItems().front()->row();
}

void LitTable::leaveEvent(QEvent* /*event*/) {
    Q_EMIT rowPointed(selectedRow());
}

} // namespace seabattle
