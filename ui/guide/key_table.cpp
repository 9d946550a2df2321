#include "guide/key_table.h"

#include "widgets/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace seabattle {

KeyTable::KeyTable(QWidget* parent) : QWidget(parent) {
    setObjectName("keyTable");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    const auto addRow = [&](const QStringList& texts, bool heads) {
        const int row = grid->rowCount();
        for (int column = 0; column < texts.size(); ++column) {
            QLabel* label =
                plainLabel(this, heads ? 16 : 14,
                           heads || column == 2 ? theme::Role::Ink : theme::Role::Text, heads);
            label->setText(texts[column]);
            label->setContentsMargins(0, heads && row > 1 ? 12 : 0, 0, 0);
            grid->addWidget(label, row, column, Qt::AlignTop);
            grid->setColumnStretch(column, column == 0 ? 4 : 3);
        }
    };
    const auto heading = [&](const QString& title) {
        addRow({title, tr("Mouse"),
                //: Of the keyboard.
                tr("Keys")},
               true);
    };
    const auto row = [&](const QString& job, const QString& mouse, const QString& keys) {
        addRow({job, mouse, keys}, false);
    };
    //: The space bar.
    const QString space = tr("Space");
    //: With the mouse.
    const QString click = tr("Click");
    const QString rightClick = tr("Right click, or a long touch");
    //: With the mouse.
    const QString drag = tr("Drag");
    //: A button in the window.
    const QString button = tr("The button on the screen");

    heading(tr("Placing ships"));
    row(tr("Move a ship"), drag, "Enter, ← ↑ → ↓, Enter");
    row(tr("Turn a ship"), click, space);
    row(tr("Take a ship off the board"), drag, "Delete");
    row(tr("Flip a bent ship"), button, "Shift+" + space);
    row(tr("Shuffle, fill the rest, clear"), button, "F5, F6, F7");
    row(tr("Undo, redo"), button, "Ctrl+Z, Ctrl+Y");
    row(tr("Copy or paste a fleet as text"), "—", "Ctrl+C, Ctrl+V");
    row(tr("Start the battle"), button, "Ctrl+Enter");

    heading(tr("In battle"));
    row(tr("Fire at a cell"), click, "← ↑ → ↓, Enter");
    row(tr("Fire by typing"), "—", tr("A letter, a number, Enter"));
    row(tr("Fire a salvo that is aimed"), button, "Ctrl+Enter");
    row(tr("Take a weapon, put it away"), button, "Page Down, Page Up, Esc");
    row(tr("Turn a torpedo"), rightClick, space);
    row(tr("Mark a guess with a pencil"), rightClick, space);
    row(tr("Aim a row of shots at a ghost ship"), drag, "Shift + ← ↑ → ↓, Enter");
    row(tr("Hint, chances, empty cells"), button, "F5, F6, F7");
    row(tr("Answer from your paper"), button, "1, 2, 3…");
    row(tr("Take an answer back"), button, "Backspace");

    heading(tr("In a puzzle"));
    row(tr("Draw, or rub out"), click, "← ↑ → ↓, Enter");
    row(tr("Draw with the other pen"), rightClick, space);
    row(tr("Fill a line with water"), tr("Click its number"), "Ctrl+→, Ctrl+↓");
    row(tr("Hint, change the pen, start again"), button, "F5, F6, F7");
    row(tr("Mark this point, go back to it"), button, "F8, Shift+F8");

    heading(tr("Two players"));
    row(tr("Peek at your fleet, hide it"), button, "F8, Esc");
    row(tr("Open the curtain"), button, "F12");
    row(tr("Chat with a friend at another PC"), button, "Shift+F11");

    heading(tr("Everywhere"));
    row(tr("Go to the next button"), "—", "Tab");
    row(tr("Have the screen reader say the news again"), "—", "Ctrl+F7");
    row(tr("Open the menus"), click, "F10");
    row(tr("Full screen"), "—", "F11");
}

} // namespace seabattle
