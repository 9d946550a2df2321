#include "widgets/second_click.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QTimer>
#include <QWindow>

namespace seabattle {
namespace {

/// Watches a window from a click on, until the hand goes elsewhere or time has passed.
class SecondClickFilter : public QObject {
public:
    SecondClickFilter(QWindow& window, const QRect& place) : QObject(&window), m_place(place) {
        window.installEventFilter(this);
        QTimer::singleShot(2 * QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

protected:
    bool eventFilter(QObject* window, QEvent* event) override {
        const QEvent::Type type = event->type();
        const bool press = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
        if (press && m_place.contains(static_cast<QMouseEvent*>(event)->position().toPoint()))
            return true;
        if (press || type == QEvent::KeyPress || type == QEvent::ShortcutOverride)
            window->removeEventFilter(this);
        return false;
    }

private:
    QRect m_place;
};

} // namespace

void ignoreSecondClickOn(QAbstractButton& button) {
    QObject::connect(&button, &QAbstractButton::released, &button, [&button] {
        QWidget* top = button.window();
        if (button.underMouse() && top->windowHandle() != nullptr)
            new SecondClickFilter(*top->windowHandle(),
                                  {button.mapTo(top, QPoint()), button.size()});
    });
}

} // namespace seabattle
