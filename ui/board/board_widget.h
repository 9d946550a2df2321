#pragma once

#include "board/board_painter.h"
#include "theme/layer.h"

#include <QTimer>
#include <QWidget>

namespace seabattle {

/// One grid with its labels. It draws a picture and reports gestures; it knows no game.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    enum class Mode {
        Idle,  ///< Pointing lights a row and a column, and nothing more.
        Pick,  ///< A cell can be chosen.
        Aim,   ///< The same, with a crosshair.
        Sweep, ///< The same, and a drag chooses a run of cells.
        Paint, ///< Likewise, with no sights.
    };

    explicit BoardWidget(QWidget* parent);

    void setGrid(const Rules& rules, const Labels& labels, bool transposed);
    /// Places the widget so that its first cell has this corner in the parent.
    void placeGrid(QPoint corner, int cellSize);
    const BoardGeometry& grid() const { return m_geometry; }

    const Labels& labels() const { return m_labels; }

    void setPicture(BoardPicture picture);
    const BoardPicture& picture() const { return m_picture; }
    void setMode(Mode mode);
    /// What a drag shows while it paints.
    void setBrush(Mark mark) { m_brush = mark; }
    /// What is drawn under the pointer in place of the crosshair, if it is set.
    void setSights(std::function<Sight(Cell)> sights);

    Cell cursorCell() const { return m_cursor; }
    /// Shows the keyboard's cursor on a cell.
    void moveCursor(Cell cell);
    /// As the arrows would take the cursor there, and with `choose`, as Enter would then.
    void visit(Cell cell, bool choose);
    /// The cell under the pointer or the visible cursor.
    std::optional<Cell> pointed() const { return m_pointed; }
    void pointAt(std::optional<Cell> cell);

    /// Forgets where the pointer and the cursor were: on a private view, that may be a ship.
    void forgetPointer();

    /// Enter chooses nothing until someone has pointed anew, as the last player may still be
    /// pressing it.
    void awaitNewPlayer();

Q_SIGNALS:
    void chosen(seabattle::Cell cell);
    void clickedWhileIdle();
    void countClicked(seabattle::Line line);
    void swept(const seabattle::Cells& cells);
    void pencilled(seabattle::Cell cell);
    void cursorMoved(seabattle::Cell cell);
    void typed(const QKeyEvent& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void step(Cell screenStep, bool extendRun);
    /// Whether the pointer has at most slipped a little from the cell that was pressed.
    bool staysOnPress(QPointF point) const;
    bool hasCounts() const { return !m_picture.counts[Line::Row].empty(); }
    void pressCount(QPoint point);
    void extendRunTo(Cell cell);
    void finishRun(Cell end);
    void renewStaleName();
    void drawPointer(QPainter& painter) const;

    BoardGeometry m_geometry;
    Labels m_labels;
    BoardPicture m_picture;
    Layer m_drawn;
    Mode m_mode = Mode::Idle;
    Mark m_brush = Mark::Deck;
    std::function<Sight(Cell)> m_sights;
    Cell m_cursor;
    std::optional<Cell> m_staleName; ///< Screen readers have yet to hear that it has changed.
    bool m_cursorShown = false;
    bool m_awaitsNewPlayer = false;
    std::optional<Cell> m_pointed;
    QTimer m_longPress; ///< A finger has no right button.
    Cells m_run;        ///< The cells of the press or the Shift+arrows in progress.
};

} // namespace seabattle
