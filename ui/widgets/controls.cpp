#include "widgets/controls.h"

#include <QKeyEvent>

namespace seabattle {

Button::Button(const char* name, QWidget* parent, Kind kind) : QPushButton(parent) {
    setObjectName(name);
    setProperty("primary", kind == Kind::Primary);
    setProperty("choice", kind == Kind::Choice);
    setCheckable(kind == Kind::Choice);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (!m_deaf.hasExpired())
        return;
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPushButton::keyPressEvent(event);
    else if (m_repeatable || !event->isAutoRepeat())
        click();
}

void Button::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_repeatable)
        QPushButton::mouseDoubleClickEvent(event);
}

QLabel* plainLabel(QWidget* parent, int pixels, const QColor& colour, bool bold) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFont(theme::font(pixels, bold));
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

} // namespace seabattle
