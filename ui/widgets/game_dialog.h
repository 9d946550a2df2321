#pragma once

#include "widgets/controls.h"
#include "widgets/picture.h"

#include <QBoxLayout>
#include <QDialog>

namespace seabattle {

/// A dialog with a column for its content over a row of buttons. It deletes itself when closed.
class GameDialog : public QDialog {
    Q_OBJECT

protected:
    GameDialog(const QString& title, QWidget* parent);

    QVBoxLayout& column() { return *m_column; }
    /// A plain button stands on the left, and a primary one on the right beside Close.
    Button* addCommand(const char* name, const QString& text, const std::function<void()>& command,
                       Button::Kind kind = Button::Kind::Plain);
    /// A button that puts `contents` on the clipboard, and says so.
    void addCopying(const char* name, const QString& text, const QString& contents,
                    Button::Kind kind = Button::Kind::Plain);
    /// A Details button, which makes way for whatever `unfold` adds or shows.
    void addFold(const std::function<void()>& unfold);
    QLabel* addText(const QString& text, int pixels = 15, theme::Role colour = theme::Role::Ink,
                    bool bold = false);
    /// Large words beside a square picture.
    QLabel* addHeading(const Picture::Draw& draw, const QString& text,
                       theme::Role colour = theme::Role::Ink);
    /// Opens at this size, or as near as the window allows. Close may be given other words.
    void openAt(QSize wanted, const QString& closeText = {});

private:
    QVBoxLayout* m_column;
    QHBoxLayout* m_left;
    QHBoxLayout* m_right;
};

} // namespace seabattle
