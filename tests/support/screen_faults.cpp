#include "support/screen_faults.h"

#include "widgets/caption.h"
#include "widgets/card.h"
#include "widgets/fitting.h"
#include "widgets/highlight_table.h"
#include "widgets/line_chart.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

namespace seabattle::testing {
namespace {

QModelIndexList cellsOf(const QTableView& table) {
    QModelIndexList all;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column)
            all << table.model()->index(row, column);
    }
    return all;
}

QStringList visibleTexts(QWidget& window) {
    QStringList texts{window.windowTitle()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        for (const char* property :
             {"text", "placeholderText", "currentText", "accessibleName", "accessibleDescription"})
            texts << widget->property(property).toString();
        for (const QAction* action : widget->actions())
            texts << action->text();
        if (const auto* table = qobject_cast<const QTableView*>(widget)) {
            for (const QModelIndex& cell : cellsOf(*table))
                texts << cell.data().toString();
        }
    }
    return texts;
}

bool fitsIn(const QString& text, QFont font, QSize room, int shrinkage = 0) {
    return shrinkToFit(font, text, room, font.pixelSize() - shrinkage);
}

bool isCut(const QAbstractButton& button) {
    QFont painted = button.font();
    painted.setBold(painted.bold() || button.property("primary").toBool());
    const int bolder = QFontMetrics(painted).size(0, button.text()).width() -
                       button.fontMetrics().size(0, button.text()).width();
    return button.width() + 4 < button.sizeHint().width() + bolder ||
           button.height() + 4 < button.sizeHint().height();
}

bool isClipped(QWidget& widget) {
    if (const auto* caption = qobject_cast<Caption*>(&widget))
        return !caption->fits();
    if (const auto* card = qobject_cast<Card*>(&widget))
        return !card->fits();
    if (const auto* label = qobject_cast<QLabel*>(&widget))
        return label->wordWrap() ? !fitsIn(label->text(), label->font(),
                                           label->contentsRect().size() + QSize(1, 2))
                                 : label->width() < label->sizeHint().width();
    if (const auto* button = qobject_cast<QAbstractButton*>(&widget);
        button != nullptr && !button->text().isEmpty())
        return isCut(*button);
    if (const auto* list = qobject_cast<QComboBox*>(&widget))
        return list->fontMetrics().horizontalAdvance(list->currentText()) > list->width() - 24;
    if (const auto* box = qobject_cast<QLineEdit*>(&widget))
        return box->fontMetrics().horizontalAdvance(box->placeholderText()) > box->width() - 20;
    const auto* table = qobject_cast<HighlightTable*>(&widget);
    return table != nullptr &&
           std::ranges::any_of(cellsOf(*table), [table](const QModelIndex& cell) {
               const QString text = cell.data().toString();
               return text.size() > 2 &&
                      !fitsIn(text, table->font(), table->visualRect(cell).size() - QSize(6, 0), 2);
           });
}

/// Those that show words or take a click, and are in sight.
QList<QWidget*> wordsAndControlsOf(QWidget& top) {
    QList<QWidget*> found = top.findChildren<QWidget*>();
    found.removeIf([&](const QWidget* widget) {
        const bool says = !widget->property("text").toString().isEmpty() ||
                          qobject_cast<const QAbstractItemView*>(widget) != nullptr ||
                          qobject_cast<const LineChart*>(widget) != nullptr;
        return !says || !widget->isVisible() || widget->window() != &top;
    });
    return found;
}

QString nameOf(const QWidget& widget) {
    return widget.metaObject()->className() + (' ' + widget.objectName()) + ' ' +
           widget.property("text").toString();
}

bool isCommand(const QWidget& widget) {
    const auto* button = qobject_cast<const QPushButton*>(&widget);
    return button != nullptr && !button->isCheckable() && button->accessibleDescription().isEmpty();
}

QStringList clashesIn(QWidget& top) {
    QStringList faults;
    const QList<QWidget*> widgets = wordsAndControlsOf(top);
    for (const QWidget* one : widgets) {
        for (const QWidget* other : widgets.first(widgets.indexOf(one))) {
            const QRect shared = one->geometry() & other->geometry();
            if (one->parentWidget() == other->parentWidget() && shared.width() > 2 &&
                shared.height() > 2)
                faults << "overlapping: " + nameOf(*one) + " and " + nameOf(*other);
            if (isCommand(*one) && isCommand(*other) &&
                one->property("text") == other->property("text"))
                faults << "named alike: " + nameOf(*one) + " and " + nameOf(*other);
        }
    }
    return faults;
}

QStringList doubledStopsIn(QWidget& top) {
    static const QRegularExpression doubled(R"([.,:;։՝]\s*[.,:;։՝]|[!?…][.։]|՝[^.։,;«(\n]*՝)");
    return visibleTexts(top).filter(doubled).replaceInStrings(QRegularExpression("^"),
                                                              "doubled punctuation: ");
}

} // namespace

QString englishIn(QWidget& window) {
    static const QRegularExpression keys(
        "Enter|Page (Up|Down)|Delete|Ctrl|Esc|Shift|Tab|Backspace|English|seabattle\\S*|SHA|PDF|Letter|\\b[0-9a-f]{6}\\b|^[0-9A-Z-]+$");
    static const QRegularExpression word("[A-Za-z]{2}");
    for (const QString& text : visibleTexts(window)) {
        if (QString(text).remove(keys).contains(word))
            return text;
    }
    return {};
}

QStringList faultsIn(QWidget& top) {
    QStringList faults = clashesIn(top) + doubledStopsIn(top);
    if (top.width() > 900 || top.height() > 480)
        faults << "larger than the smallest window";
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->objectName() == "focusRing")
            continue;
        const QString name = nameOf(*widget);
        const bool scrolls = widget->parentWidget()->objectName() == "qt_scrollarea_viewport";
        if (isClipped(*widget) || (!scrolls && !widget->isWindow() &&
                                   !widget->parentWidget()->rect().contains(widget->geometry())))
            faults << "clipped: " + name;
        const bool inner = widget->focusProxy() != nullptr ||
                           qobject_cast<QScrollArea*>(widget) != nullptr ||
                           qobject_cast<QComboBox*>(widget) != nullptr;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !inner &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << "nameless: " + name;
        if (widget->objectName() == "lesson" && widget->visibleRegion() != widget->rect())
            faults << "out of sight: " + name;
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
            area != nullptr && area->verticalScrollBar()->maximum() > 0 &&
            !area->inherits("QHeaderView") && !QScroller::hasScroller(area->viewport()))
            faults << "no scrolling by finger: " + name;
    }
    return faults;
}

QStringList missedByTab(WindowDriver& driver, QWidget& top) {
    QList<QWidget*> controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        // The arrows move within a group of buttons.
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() != nullptr ||
               (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->window() != &top ||
               (button != nullptr && button->group() != nullptr);
    });
    const QPointer before = top.focusWidget();
    QStringList missed;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QList<QWidget*> left = controls;
        for (int presses = 0; presses < 2 * controls.size() + 20 && !left.isEmpty(); ++presses) {
            driver.key(key, key == Qt::Key_Tab ? Qt::NoModifier : Qt::ShiftModifier);
            left.removeAll(top.focusWidget());
        }
        for (const QWidget* widget : left)
            missed << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    if (before)
        before->setFocus();
    return missed;
}

} // namespace seabattle::testing
