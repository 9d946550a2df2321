#include "placing/placing_input.h"

#include <QApplication>
#include <QKeyEvent>

namespace seabattle {

class PlacingInput::Hand : public QWidget {
public:
    explicit Hand(QWidget* parent) : QWidget(parent) {
        setObjectName("hand");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    /// The figure's cells are relative to the one under the pointer.
    void hold(Figure figure, QPoint pointer, int cellSize) {
        const Hull hull(figure.cells);
        figure.cells = hull.at({}).cells();
        m_figure = std::move(figure);
        m_cellSize = cellSize;
        const QPointF corner(hull.origin().column - 0.5, hull.origin().row - 0.5);
        setGeometry({pointer + (corner * cellSize).toPoint(),
                     QSize(hull.width(), hull.height()) * cellSize});
        raise();
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawFigure(painter, m_figure, {}, m_cellSize);
    }

private:
    Figure m_figure;
    int m_cellSize = 1;
};

PlacingInput::PlacingInput(FleetEditor& editor, QWidget& page, BoardWidget& board, PieceTray& dock)
    : m_editor(editor), m_page(page), m_board(board), m_dock(dock), m_hand(new Hand(&page)) {
    for (QWidget* widget : std::array<QWidget*, 3>{&page, &board, &dock})
        widget->installEventFilter(this);
    page.setMouseTracking(true);
    for (QWidget* widget : page.findChildren<QWidget*>())
        widget->setMouseTracking(true);
    dock.setFocusPolicy(Qt::TabFocus);
    dock.setCursor(Qt::OpenHandCursor);
    board.setMode(BoardWidget::Mode::Pick);
    connect(&board, &BoardWidget::chosen, this, &PlacingInput::enterOn);
    connect(&board, &BoardWidget::cursorMoved, &editor, &FleetEditor::carryTo);
    connect(&editor, &FleetEditor::changed, this, &PlacingInput::showHand);
}

void PlacingInput::addPicker(PieceTray& picker) {
    m_picker = &picker;
    picker.installEventFilter(this);
    picker.setFocusPolicy(Qt::TabFocus);
    picker.setCursor(Qt::OpenHandCursor);
}

bool PlacingInput::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonDblClick:
        // A second left click would undo the first, but every right click is a turn.
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && m_editor.shipToDraw())
            return true;
        [[fallthrough]];
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            release();
        return true;
    case QEvent::Wheel: wheel(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::KeyPress:
        if (watched == m_picker)
            return pickerKey(*static_cast<QKeyEvent*>(event));
        if (watched == &m_dock)
            return dockKey(*static_cast<QKeyEvent*>(event));
        return watched == &m_board && boardKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusIn:
        if (watched == &m_dock)
            m_dock.setCurrent(m_editor.nextInDock());
        if (watched == m_picker && !m_picker->items().empty())
            m_picker->setCurrent(0);
        return false;
    case QEvent::WindowDeactivate: m_editor.cancelCarry(); return false;
    default: return false;
    }
}

void PlacingInput::press(const QMouseEvent& event) {
    move(event);
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::RightButton && shift)) {
        m_moved = true;
        m_editor.mirror(m_board.pointed());
    } else if (event.button() == Qt::RightButton) {
        turn(true);
    }
    if (event.button() != Qt::LeftButton)
        return;
    m_board.setFocus();
    if (m_editor.carry()) {
        m_editor.drop();
        return;
    }
    m_pressedAt = m_pointer;
    m_pressedCell = m_board.pointed();
    m_moved = false;
    const QPoint inDock = m_dock.mapFrom(&m_page, m_pointer);
    const auto docked = m_dock.itemAt(inDock);
    if (docked && !m_editor.draft().layout[*docked].placed()) {
        const QRect box = m_dock.rectOf(*docked);
        m_editor.liftFromDock(*docked, (inDock.x() - box.left()) / box.height(),
                              m_board.grid().turned({0, 1}));
    } else if (!m_pressedCell) {
        liftFromPicker(m_pointer);
    } else if (m_editor.pieceAt(*m_pressedCell)) {
        m_editor.lift(*m_pressedCell);
    } else {
        m_lastDrawn = m_pressedCell;
        m_editor.toggleDeck(*m_pressedCell);
    }
    m_dragging = m_editor.carry().has_value();
}

void PlacingInput::move(const QMouseEvent& event) {
    const QPointF onPage = m_page.mapFromGlobal(event.globalPosition());
    m_pointer = onPage.toPoint();
    const auto cell = m_board.grid().cellAt(m_board.mapFrom(&m_page, onPage));
    m_board.pointAt(cell);
    m_moved =
        m_moved || (m_pointer - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    m_editor.carryTo(cell);
    if (m_lastDrawn && cell && cell != m_lastDrawn && !m_editor.pieceAt(*cell) &&
        !contains(m_editor.draft().sketch, *cell)) {
        m_lastDrawn = cell;
        m_editor.toggleDeck(*cell);
    }
}

void PlacingInput::release() {
    m_lastDrawn.reset();
    if (!std::exchange(m_dragging, false) || !m_editor.carry())
        return;
    const auto over = m_editor.carry()->over;
    if (!m_moved && !m_pressedCell)
        return; // A click in the dock: the piece follows the pointer until the next click.
    if (!m_editor.drop())
        m_editor.cancelCarry();
    else if (!m_moved && over && m_editor.rules().shapes == Shapes::Straight)
        turn(true);
    else if (!m_moved && over)
        m_editor.toggleDeck(*over);
}

void PlacingInput::wheel(const QWheelEvent& event) {
    // A touchpad sends many small steps for one notch.
    m_wheelTravel += event.angleDelta().y();
    if (std::abs(m_wheelTravel) >= QWheelEvent::DefaultDeltasPerStep)
        turn(std::exchange(m_wheelTravel, 0) < 0);
}

void PlacingInput::turn(bool clockwise) {
    clockwise = clockwise != m_board.grid().transposed;
    m_moved = true;
    if (m_editor.carry())
        m_editor.turnCarried(clockwise);
    else if (const auto cell = m_board.pointed())
        m_editor.turnInPlace(*cell, clockwise);
}

bool PlacingInput::boardKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_R:
        if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
            turn(true);
            return true;
        }
        [[fallthrough]];
    case Qt::Key_M: m_editor.mirror(m_board.pointed()); return true;
    case Qt::Key_Escape: return m_editor.cancelCarry();
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (m_editor.carry() || m_board.pointed())
            m_editor.returnToDock(m_board.cursorCell());
        return true;
    default: return false;
    }
}

bool PlacingInput::dockKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: stepInDock(-1); return true;
    case Qt::Key_Right:
    case Qt::Key_Down: stepInDock(1); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (const auto piece = m_dock.current(); piece && !m_editor.draft().layout[*piece].placed())
            takeFromDock(*piece);
        return true;
    default: return false;
    }
}

bool PlacingInput::pickerKey(const QKeyEvent& event) {
    const auto current = m_picker->current();
    if (!current)
        return false;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: m_picker->setCurrent(std::max(*current - 1, 0)); return true;
    case Qt::Key_Right:
    case Qt::Key_Down:
        m_picker->setCurrent(std::min(*current + 1, countOf(m_picker->items()) - 1));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        m_board.setFocus();
        m_board.moveCursor(m_board.cursorCell());
        liftShape(*current, {});
        m_editor.carryTo(m_board.cursorCell());
        return true;
    default: return false;
    }
}

void PlacingInput::liftFromPicker(QPoint point) {
    if (m_picker == nullptr)
        return;
    const QPoint inPicker = m_picker->mapFrom(&m_page, point);
    if (const auto index = m_picker->itemAt(inPicker)) {
        const QPoint offset = inPicker - m_picker->rectOf(*index).topLeft();
        liftShape(*index, {offset.y() / m_picker->cellSize(), offset.x() / m_picker->cellSize()});
    }
}

void PlacingInput::liftShape(int index, Cell near) {
    const auto ship = m_editor.shipToDraw();
    if (!ship)
        return;
    Cells shape = m_picker->items()[index].shape;
    const Cell held = std::ranges::min(shape, {}, [near](Cell deck) {
        return std::abs(deck.row - near.row) + std::abs(deck.column - near.column);
    });
    for (Cell& deck : shape)
        deck = m_board.grid().turned(deck - held);
    m_editor.liftShaped(*ship, shape);
}

void PlacingInput::stepInDock(int step) {
    const Layout& layout = m_editor.draft().layout;
    for (int i = m_dock.current().value_or(-1) + step; i >= 0 && i < countOf(layout); i += step) {
        if (!layout[i].placed()) {
            m_dock.setCurrent(i);
            return;
        }
    }
}

void PlacingInput::takeFromDock(int piece) {
    m_board.setFocus();
    m_board.moveCursor(m_board.cursorCell());
    m_editor.liftFromDock(piece, 0, m_board.grid().turned({0, 1}));
    m_editor.carryTo(m_board.cursorCell());
}

void PlacingInput::enterOn(Cell cell) {
    if (m_editor.carry())
        m_editor.drop();
    else if (m_editor.pieceAt(cell))
        m_editor.lift(cell);
    else if (m_editor.shipToDraw())
        m_editor.toggleDeck(cell);
    else if (const auto piece = m_editor.nextInDock())
        takeFromDock(*piece);
}

void PlacingInput::showHand() {
    const auto& carry = m_editor.carry();
    if (!carry || carry->over) {
        m_hand->hide();
        return;
    }
    Figure figure{m_editor.draft().layout[carry->piece].kind, carry->shape, Look::Afloat,
                  classOfPiece(m_editor.rules(), carry->piece)};
    for (Cell& cell : figure.cells)
        cell = m_board.grid().turned(cell);
    m_hand->hold(figure, m_pointer, m_board.grid().cellSize);
}

} // namespace seabattle
