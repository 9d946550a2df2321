#include "widgets/controls.h"
#include "record/game_record.h"
#include "widgets/finger_scrolling.h"
#include "widgets/typing.h"

#include <QKeyEvent>
#include <QShortcut>
#include <QTextDocument>

namespace seabattle {

Button::Button(const char* name, QWidget* parent, Kind kind) : QPushButton(parent) {
    setObjectName(name);
    setProperty("primary", kind == Kind::Primary);
    setProperty("choice", kind == Kind::Choice);
    setCheckable(kind == Kind::Choice);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    keepWeight();
}

void Button::keepWeight() {
    // Bold from the style sheet is painted, but left out of the size once a font has been set.
    if (QFont face = font(); property("primary").toBool() && !face.bold()) {
        face.setBold(true);
        setFont(face);
    }
}

void Button::changeEvent(QEvent* event) {
    QPushButton::changeEvent(event);
    if (event->type() != QEvent::FontChange)
        return;
    keepWeight();
    if (!text().isEmpty() || icon().isNull())
        setIconSize(QSize(1, 1) * (fontMetrics().ascent() + 4));
}

void Button::setQuiet() {
    setProperty("choice", true);
    setProperty("compact", true);
    theme::sizeText(*this, 13);
}

void Button::setLink() {
    setQuiet();
    setFlat(true);
    theme::sizeText(*this, 15);
}

void Button::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool typing = !m_typing.hasExpired();
    if (enter)
        m_typing.setRemainingTime(0);
    else if (typesLetterOrDigit(*event))
        m_typing.setRemainingTime(3000);
    if (!m_deaf.hasExpired() || (typing && (enter || event->key() == Qt::Key_Space)))
        return;
    if (!enter)
        QPushButton::keyPressEvent(event);
    else
        click();
}

void Button::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_repeatable)
        QPushButton::mouseDoubleClickEvent(event);
}

Button* commandButton(const char* name, const QString& text, QWidget* parent,
                      const std::function<void()>& command, Button::Kind kind) {
    auto* button = new Button(name, parent, kind);
    button->setText(text);
    button->setAutoDefault(false);
    button->setDefault(kind == Button::Kind::Primary);
    QObject::connect(button, &Button::clicked, parent, command);
    return button;
}

void giveKey(Button& button, const QKeySequence& key) {
    if (button.toolTip().isEmpty())
        button.setToolTip(key.toString(QKeySequence::NativeText));
    auto* shortcut = new QShortcut(key, &button);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, &button, &Button::click);
}

void giveCtrlEnter(Button& button) {
    giveKey(button, Qt::CTRL | Qt::Key_Return);
    giveKey(button, Qt::CTRL | Qt::Key_Enter);
}

void limitLength(QLineEdit& box, int characters) {
    QObject::connect(&box, &QLineEdit::textEdited, &box, [&box, characters](const QString& text) {
        if (const QString kept = shortened(text, characters); kept != text.simplified())
            box.setText(kept);
    });
}

QScrollArea* scrolling(QWidget* content, QWidget* parent) {
    auto* scroller = new QScrollArea(parent);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    scrollByFinger(*scroller);

    return scroller;
}

QString plainTip(const QString& text) {
    return Qt::mightBeRichText(text) ? Qt::convertFromPlainText(text) : text;
}

QLabel* plainLabel(QWidget* parent, int pixels, theme::Role colour, bool bold) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    theme::sizeText(*label, pixels, bold);
    theme::colourText(*label, colour);
    return label;
}

} // namespace seabattle
