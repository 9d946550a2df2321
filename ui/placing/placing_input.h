#pragma once

#include "board/board_widget.h"
#include "board/piece_tray.h"
#include "placing/fleet_editor.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace seabattle {

/// Turns the mouse and the keys on a board and its dock into edits.
/// It does its own dragging: QDrag would swallow the keys, the wheel and the right button.
class PlacingInput : public QObject {
    Q_OBJECT

public:
    PlacingInput(FleetEditor& editor, QWidget& page, BoardWidget& board, PieceTray& dock);

    /// Lets the next ship be taken from this tray, in the shape that is chosen there.
    void addPicker(PieceTray& picker);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Hand;

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    void wheel(const QWheelEvent& event);
    bool boardKey(const QKeyEvent& event);
    bool dockKey(const QKeyEvent& event);
    bool pickerKey(const QKeyEvent& event);
    void liftFromPicker(QPoint point);
    void liftShape(int index, Cell near);
    void enterOn(Cell cell);
    void takeFromDock(int piece);
    void turn(bool clockwise);
    void stepInDock(int step);
    void showHand();

    FleetEditor& m_editor;
    QWidget& m_page;
    BoardWidget& m_board;
    PieceTray& m_dock;
    PieceTray* m_picker = nullptr;
    Hand* m_hand; ///< Shows the carried piece while it is off the board.
    QPoint m_pointer;
    QPoint m_pressedAt;
    std::optional<Cell> m_pressedCell;
    std::optional<Cell> m_lastDrawn; ///< Set while a drag draws decks.
    bool m_dragging = false;         ///< The button that lifted the piece is still down.
    bool m_moved = false;
    int m_wheelTravel = 0;
};

} // namespace seabattle
