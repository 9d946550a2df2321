#pragma once

#include "board/board_widget.h"
#include "puzzle/solver.h"
#include "settings/choices.h"
#include "storage/puzzle_store.h"
#include "tasks/latest_task.h"
#include "widgets/announcer.h"
#include "widgets/game_dialog.h"
#include <QLineEdit>

namespace seabattle {

/// Takes a puzzle as a code, or as it is printed, and says whether it has just one answer.
class OwnPuzzleDialog : public GameDialog {
    Q_OBJECT

public:
    OwnPuzzleDialog(Choices choices, QWidget* parent);

Q_SIGNALS:
    void taken(const seabattle::SavedPuzzle& puzzle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* addBox(QLayout& form, const char* name, const QString& label);
    void readCode();
    /// Throws a Refusal.
    Puzzle typed() const;
    void check();
    void showPuzzle(const Puzzle& puzzle, const CellSet& lit);
    void say(const QString& verdict, bool good);
    void placeBoard();
    /// Gives a cell its next piece, or the one before.
    void turnGiven(Cell cell, int step);

    Choices m_choices;
    std::map<Cell, Given> m_given;
    std::optional<SavedPuzzle> m_ready;
    QLineEdit* m_code = nullptr;
    QLineEdit* m_rows = nullptr;
    QLineEdit* m_columns = nullptr;
    QLineEdit* m_ships = nullptr;
    QLabel* m_verdict;
    QWidget* m_room;
    BoardWidget* m_board;
    Button* m_play = nullptr;
    Announcer m_announcer{*this};
    LatestTask m_solver;
};

} // namespace seabattle
