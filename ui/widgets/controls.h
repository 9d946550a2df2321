#pragma once

#include "theme/theme.h"

#include <QDeadlineTimer>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <functional>

namespace seabattle {

/// A button that Enter presses too, and that a double click presses only once:
/// the second press could land on whatever takes its place. Nor does the Enter press it that ends
/// a cell typed at it by someone who has not looked up.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Kind { Plain, Primary, Choice };

    Button(const char* name, QWidget* parent, Kind kind = Kind::Plain);

    /// For buttons such as Shuffle, where every click counts.
    void setRepeatable() { m_repeatable = true; }
    /// For a button that takes the focus unasked: a key meant for something else must not press it.
    void ignoreKeysBriefly() { m_deaf.setRemainingTime(400); }
    /// Small and pale, for what should stay out of the way.
    void setQuiet();
    /// With no frame until it is pointed at.
    void setLink();
    /// Shows text as it is, with no mnemonic, as players' names need.
    void setPlainText(QString text) { setText(text.replace('&', "&&")); }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void keepWeight();

    bool m_repeatable = false;
    QDeadlineTimer m_deaf;
    QDeadlineTimer m_typing;
};

/// A button with its text and its job, for a dialog, whose language cannot change.
Button* commandButton(const char* name, const QString& text, QWidget* parent,
                      const std::function<void()>& command,
                      Button::Kind kind = Button::Kind::Plain);

/// Makes a key press the button while it is visible, and names its first key in its tip.
void giveKey(Button& button, const QKeySequence& key);
/// With either Enter key.
void giveCtrlEnter(Button& button);

/// Takes no more than so many characters as people see them.
void limitLength(QLineEdit& box, int characters);

/// Lets `content` scroll downwards where it does not fit.
QScrollArea* scrolling(QWidget* content, QWidget* parent);

/// A tool tip that shows this text as it is, even if it looks like markup.
QString plainTip(const QString& text);

/// A wrapping label that never reads its text as markup.
QLabel* plainLabel(QWidget* parent, int pixels, theme::Role colour = theme::Role::Ink,
                   bool bold = false);

} // namespace seabattle
