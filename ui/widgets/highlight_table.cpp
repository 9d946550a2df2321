#include "widgets/highlight_table.h"

#include "theme/sprite.h"
#include "theme/theme.h"

#include "widgets/controls.h"
#include "widgets/finger_scrolling.h"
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

    void paint(QPainter* painter, const QStyleOptionViewItem& whole,
               const QModelIndex& index) const override {
        QStyleOptionViewItem option = whole;
        option.rect.setTop(whole.rect.top() + index.data(HighlightTable::GapRole).toInt());
        const QString text = index.data().toString();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const QVariant stripe = index.data(HighlightTable::StripeRole);
        if (stripe.isValid())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              theme::colourOf(static_cast<theme::Role>(stripe.toInt())));
        if (text.isEmpty())
            return;
        QFont font = option.widget->font();
        font.setBold(index.data(HighlightTable::BoldRole).toBool());
        const int colour = index.data(HighlightTable::ColourRole).toInt();
        const int alignment = index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignVCenter;
        const QRect box({}, option.rect.size());
        const QString key = QString::asprintf("t%d,%d,%d,%d,%d,%x", box.width(), box.height(),
                                              font.pixelSize(), font.weight(), colour, alignment) +
                            (stripe.isValid() ? '|' : ':') + text;
        painter->drawPixmap(
            option.rect.topLeft(), sprite(*painter, box.size(), 1, key, [&](QPainter& artist) {
                const QRect room =
                    box.adjusted(stripe.isValid() ? 7 : 3, 0, stripe.isValid() ? 0 : -3, 0);
                artist.setPen(theme::colourOf(static_cast<theme::Role>(colour)));
                const bool fits =
                    text.size() <= 2 || shrinkToFit(font, text, room.size(), font.pixelSize() - 2);
                artist.setFont(font);
                artist.drawText(
                    room, alignment | Qt::TextWordWrap | Qt::TextDontClip,
                    fits ? text
                         : artist.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
            }));
    }
};

} // namespace

HighlightTable::HighlightTable(const char* name, QWidget* parent) : QTableView(parent) {
    setObjectName(name);
    theme::sizeText(*this, 14);
    setItemDelegate(new CachedText(this));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    scrollByFinger(*this);
    verticalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(8);

    connect(this, &QTableView::entered, this,
            [this](const QModelIndex& index) { Q_EMIT rowPointed(index.row()); });
}

void HighlightTable::selectionChanged(const QItemSelection& selected,
                                      const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    Q_EMIT rowPointed(selectedRow());
}

int HighlightTable::selectedRow() const {
    return selectedIndexes().isEmpty() ? -1 : selectedIndexes().front().row();
}

void HighlightTable::leaveEvent(QEvent* /*event*/) {
    Q_EMIT rowPointed(selectedRow());
}

} // namespace seabattle
