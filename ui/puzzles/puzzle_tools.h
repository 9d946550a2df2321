#pragma once

#include "puzzle/working.h"
#include "widgets/controls.h"
#include <QAction>

namespace seabattle {

/// The buttons of the puzzle's margin, and their keys.
class PuzzleTools : public QWidget {
    Q_OBJECT

public:
    enum class Tool {
        Undo,
        Redo,
        Mark,
        ToMark,
        Restart,
        FillRow,
        FillColumn,
        Clock,
        CopyCode,
        Back,
        Hint
    };
    Q_ENUM(Tool)

    explicit PuzzleTools(QWidget* parent);

    Pen pen() const { return m_water->isChecked() ? Pen::Water : Pen::Ship; }
    void showState(const Working& working, bool solved, bool clockShown);

Q_SIGNALS:
    void used(seabattle::PuzzleTools::Tool tool);
    void penChanged();

private:
    Button* addButton(const char* name, Tool tool, Button::Kind kind = Button::Kind::Plain);
    void addRare(const char* name, Tool tool, const QList<QKeySequence>& keys);
    void choosePen(bool water);

    Button* m_ship;
    Button* m_water;
    Button* m_undo;
    Button* m_more;
    Button* m_back;
    Button* m_hint;
    std::map<Tool, QAction*> m_rare;
};

} // namespace seabattle
