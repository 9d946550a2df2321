#include "widgets/held_keys.h"

#include "rules/cell.h"

#include <QApplication>
#include <QWidget>

namespace seabattle {

namespace {

bool mayRepeat(const QKeyEvent& key) {
    using namespace Qt;
    constexpr std::array moving{Key_Left,     Key_Right, Key_Up,  Key_Down, Key_PageUp,
                                Key_PageDown, Key_Home,  Key_End, Key_Tab,  Key_Backtab};
    if (contains(moving, key.key()) || key.matches(QKeySequence::Undo) ||
        key.matches(QKeySequence::Redo))
        return true;
    const QWidget* focused = QApplication::focusWidget();
    const bool edits = key.key() == Key_Backspace || key.key() == Key_Delete ||
                       (!key.text().isEmpty() && key.text().front().isPrint());
    return edits && focused != nullptr && focused->testAttribute(WA_InputMethodEnabled);
}

} // namespace

HeldKeys::HeldKeys(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

/// X11 repeats a key as a release and a press with one time stamp. Qt marks the two only if both
/// are already in its queue, which on a busy PC they often are not.
bool HeldKeys::isRepeat(const QKeyEvent& press) const {
    return press.isAutoRepeat() ||
           (press.key() == m_releasedKey && press.timestamp() == m_releasedAt);
}

bool HeldKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        // Copies that widgets pass on among themselves have no time.
        if (key.timestamp() != 0) {
            m_releasedKey = key.key();
            m_releasedAt = key.timestamp();
        }
        return false;
    }
    if (!isRepeat(key) || mayRepeat(key))
        return false;
    event->accept(); // For a ShortcutOverride, this keeps the shortcuts from it too.
    return true;
}

} // namespace seabattle
