#include "widgets/finger_scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QScroller>

namespace seabattle {

namespace {

/// Qt also reports a finger as a mouse. What the finger pressed travels with it, so lifting it
/// after a drag would be a click.
class DragEndFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        const bool lifted = event->type() == QEvent::MouseButtonRelease && target->isWidgetType();
        if (lifted || event->type() == QEvent::MouseButtonPress)
            qApp->removeEventFilter(this);
        if (lifted) {
            const QPointF outside(-1, -1);
            QMouseEvent release(event->type(), outside, outside, Qt::LeftButton, {}, {});
            QApplication::sendEvent(target, &release);
        }
        return lifted;
    }
};

} // namespace

void scrollByFinger(QAbstractScrollArea& area) {
    if (QScroller::hasScroller(area.viewport()))
        return;
    if (auto* list = qobject_cast<QAbstractItemView*>(&area))
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QScroller::grabGesture(area.viewport());
    auto* filter = new DragEndFilter(&area);
    QObject::connect(QScroller::scroller(area.viewport()), &QScroller::stateChanged, filter,
                     [filter](QScroller::State state) {
                         if (state == QScroller::Dragging)
                             qApp->installEventFilter(filter);
                     });
}

} // namespace seabattle
