#include "widgets/typing.h"

#include <QAbstractSpinBox>
#include <QApplication>

namespace seabattle {

namespace {

/// What an American keyboard has in this key's place, or a null character.
QChar americanSignOf(const QKeyEvent& key) {
#if defined(Q_OS_WIN)
    constexpr qsizetype firstScanCode = 2;
#elif defined(Q_OS_MACOS)
    constexpr qsizetype firstScanCode = 1000; // It has no scan codes.
#else
    constexpr qsizetype firstScanCode = 10;
#endif
    constexpr QStringView signs = u"1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const qsizetype index = key.nativeScanCode() - firstScanCode;
    return index >= 0 && index < signs.size() && signs[index] != ' ' ? signs[index] : QChar();
}

} // namespace

QChar digitInPlaceOf(const QKeyEvent& key) {
    const bool plain =
        !key.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier);
    return plain && americanSignOf(key).isDigit() ? americanSignOf(key) : QChar();
}

QString asDigit(const QKeyEvent& key) {
    return digitInPlaceOf(key).isNull() ? key.text() : digitInPlaceOf(key);
}

KeyPlaces::KeyPlaces(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool KeyPlaces::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const QChar sign = americanSignOf(key);
    // AltGr, which types letters, comes as Ctrl with Alt on Windows.
    const bool command =
        key.modifiers().testFlag(Qt::ControlModifier) && !key.modifiers().testFlag(Qt::AltModifier);
    const bool shortcut =
        command && sign.isLetter() && key.key() > Qt::Key_ydiaeresis && key.key() < Qt::Key_Escape;
    const bool number =
        qobject_cast<QAbstractSpinBox*>(watched) != nullptr && asDigit(key) != key.text();
    if (!shortcut && !number)
        return false;
    QKeyEvent american(QEvent::KeyPress, sign.unicode(), key.modifiers(), number ? sign : QString(),
                       key.isAutoRepeat());
    QCoreApplication::sendEvent(watched, &american);
    return true;
}

} // namespace seabattle
