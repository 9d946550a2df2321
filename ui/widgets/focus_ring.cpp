#include "widgets/focus_ring.h"

#include "theme/theme.h"
#include <QApplication>

#include <QMenuBar>
#include <QPainter>

namespace seabattle {

namespace {

class Ring : public QWidget {
public:
    Ring() {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::redPen, 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);
    }
};

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, &FocusRing::follow, Qt::QueuedConnection);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress) {
        if (std::exchange(m_usingKeys, type == QEvent::KeyPress) != (type == QEvent::KeyPress))
            follow();
    } else if ((type == QEvent::Move || type == QEvent::Resize) && m_usingKeys &&
               watched != m_ring) {
        // The control may have moved with one of its parents.
        const auto* moved = qobject_cast<const QWidget*>(watched);
        if (moved != nullptr && moved->isAncestorOf(QApplication::focusWidget()))
            QMetaObject::invokeMethod(this, &FocusRing::follow, Qt::QueuedConnection);
    }
    return false;
}

void FocusRing::follow() {
    const QWidget* focused = QApplication::focusWidget();
    // Menus and lists that drop down have their own highlight. A page that merely holds the
    // focus is no control.
    if (!m_usingKeys || focused == nullptr || focused->isWindow() ||
        focused->focusPolicy() == Qt::NoFocus ||
        qobject_cast<const QMenuBar*>(focused) != nullptr ||
        focused->window()->windowType() == Qt::Popup) {
        if (m_ring)
            m_ring->hide();
        return;
    }
    if (!m_ring)
        m_ring = new Ring;
    if (m_ring->parentWidget() != focused->window())
        m_ring->setParent(focused->window());
    m_ring->setGeometry(
        QRect(focused->mapTo(focused->window(), QPoint()), focused->size()).adjusted(-3, -3, 3, 3));
    m_ring->raise();
    m_ring->show();
}

} // namespace seabattle
