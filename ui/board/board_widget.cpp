#include "board/board_widget.h"

#include "theme/theme.h"

#include "board/accessible_board.h"
#include "board/puzzle_painter.h"
#include "board/weapon_painter.h"
#include "theme/page_art.h"
#include "widgets/page.h"
#include "widgets/typing.h"
#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleHints>

namespace seabattle {
namespace {

constexpr int framePadding = 8;

int sign(int value) {
    return std::clamp(value, -1, 1);
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    installAccessibleBoards();

    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_longPress.setSingleShot(true);
    m_longPress.setInterval(QGuiApplication::styleHints()->mousePressAndHoldInterval());
    connect(&m_longPress, &QTimer::timeout, this, [this] {
        if (m_run.size() == 1 && m_pointed == m_run.front())
            Q_EMIT pencilled(std::exchange(m_run, {}).front());
    });
}

void BoardWidget::setGrid(const Rules& rules, const Labels& labels, bool transposed) {
    m_geometry.width = rules.width;
    m_geometry.height = rules.height;
    m_geometry.transposed = transposed;
    m_labels = labels;
    m_drawn.discard();
    update();
}

void BoardWidget::placeGrid(QPoint corner, int cellSize) {
    m_geometry.cellSize = cellSize;
    m_geometry.origin = QPoint(1, 1) * (cellSize + BoardGeometry::labelRoom);
    setGeometry(
        QRect(corner - m_geometry.origin,
              m_geometry.grid().size() +
                  QSize(1, 1) * (m_geometry.origin.x() + (hasCounts() ? cellSize : framePadding))));
    update();
}

void BoardWidget::setPicture(BoardPicture picture) {
    if (picture != m_picture) {
        std::swap(m_picture, picture);
        // The banner tells of a shot. The cell under the cursor would tell it again at each step
        // of its explosion, so its new name waits until the cursor has gone.
        if (hasFocus() && m_staleName != m_cursor)
            renewStaleName();
        if (hasFocus())
            m_staleName = m_cursor;
        announceChanges(*this, picture, m_staleName);
        m_drawn.discard();
        update();
    }
}

void BoardWidget::renewStaleName() {
    if (const auto cell = std::exchange(m_staleName, {}))
        announceName(*this, *cell);
}

void BoardWidget::setMode(Mode mode) {
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_run.clear();
    setCursor(mode == Mode::Idle ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void BoardWidget::setSights(std::function<Sight(Cell)> sights) {
    m_sights = std::move(sights);
    update();
}

void BoardWidget::moveCursor(Cell cell) {
    m_cursor = m_geometry.clamped(cell);
    m_pointed = m_cursor;
    m_cursorShown = true;
    m_awaitsNewPlayer = false;
    announceCursor(*this, m_cursor);
    if (m_staleName != m_cursor)
        renewStaleName();
    update();
}

void BoardWidget::visit(Cell cell, bool choose) {
    setFocus();
    moveCursor(cell);
    Q_EMIT cursorMoved(cell);
    if (choose && m_mode != Mode::Idle)
        Q_EMIT chosen(cell);
}

void BoardWidget::pointAt(std::optional<Cell> cell) {
    if (cell == m_pointed && !m_cursorShown)
        return;
    m_pointed = cell;
    m_cursor = cell.value_or(m_cursor);
    m_cursorShown = false;
    update();
}

void BoardWidget::forgetPointer() {
    pointAt({});
    m_cursor = {};
}

void BoardWidget::awaitNewPlayer() {
    pointAt({});
    m_awaitsNewPlayer = true;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto* page = qobject_cast<Page*>(parentWidget());
    const bool offRuling =
        hasCounts() || (page != nullptr && !page->hasSquaresOf(m_geometry.cellSize));
    if (offRuling && page != nullptr)
        painter.fillRect(rect(), theme::page);
    if (offRuling || !theme::design().ruledPage)
        drawSquares(painter, m_geometry.grid(), m_geometry.origin, m_geometry.cellSize);
    if (m_pointed) {
        const QRect grid = m_geometry.grid();
        const QRect cell = m_geometry.rectOf(*m_pointed);
        const QColor wash = theme::withAlpha(theme::highlighter, 55);
        painter.fillRect(grid.left(), cell.top(), grid.width(), cell.height(), wash);
        painter.fillRect(cell.left(), grid.top(), cell.width(), grid.height(), wash);
    }
    drawLabels(painter, m_labels, m_geometry, m_pointed);
    m_drawn.paint(painter, *this, Qt::transparent,
                  [this](QPainter& artist) { drawBoard(artist, m_picture, m_geometry); });
    drawPointer(painter);
}

void BoardWidget::drawPointer(QPainter& painter) const {
    const auto draw = [&](Mark mark, Cell cell) {
        painter.drawPixmap(m_geometry.rectOf(cell).topLeft(),
                           markSprite(painter, mark, m_geometry.cellSize));
    };
    if (m_run.size() > 1) {
        for (const Cell cell : m_run)
            draw(m_mode == Mode::Paint ? m_brush : Mark::Queued, cell);
    }
    if (!m_pointed)
        return;
    const bool taken = m_picture.salvoNumbers.contains(*m_pointed) || m_picture.settles(*m_pointed);
    if (m_sights && m_picture.sight != m_sights(*m_pointed))
        drawSight(painter, m_sights(*m_pointed), m_geometry, false);
    if (!m_sights && (m_mode == Mode::Aim || m_mode == Mode::Sweep) && !taken)
        draw(Mark::Crosshair, *m_pointed);
    if (m_cursorShown)
        draw(Mark::Cursor, *m_pointed);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const auto cell = m_geometry.cellAt(event->position());
    pointAt(cell);
    m_run.clear();
    if (cell && event->button() == Qt::RightButton)
        Q_EMIT pencilled(*cell);
    else if (cell && event->button() == Qt::LeftButton && m_mode != Mode::Idle)
        m_run = {*cell};
    else if (cell)
        Q_EMIT clickedWhileIdle();
    else if (hasCounts())
        pressCount(event->pos());
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen && m_mode != Mode::Paint)
        m_longPress.start();
    else
        m_longPress.stop();
}

void BoardWidget::pressCount(QPoint point) {
    for (const Line::Axis axis : {Line::Row, Line::Column}) {
        for (Line line{axis}; line.index < countOf(m_picture.counts[axis]); ++line.index) {
            if (countBoxOf(line, m_geometry).contains(point))
                Q_EMIT countClicked(line);
        }
    }
}

void BoardWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    // Many people double-click everything; the second click must not undo or repeat the first.
    if (event->button() == Qt::RightButton)
        mousePressEvent(event);
}

bool BoardWidget::staysOnPress(QPointF point) const {
    const int slip = std::min(14, m_geometry.cellSize * 2 / 5);
    return m_run.size() == 1 && m_geometry.rectOf(m_run.front())
                                    .adjusted(-slip, -slip, slip, slip)
                                    .contains(point.toPoint());
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton && staysOnPress(event->position())) {
        pointAt(m_run.front());
        return;
    }
    const auto cell = m_geometry.cellAt(event->position());
    pointAt(cell);
    if (cell && m_mode >= Mode::Sweep && !m_run.empty() && event->buttons() == Qt::LeftButton)
        extendRunTo(*cell);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_run.empty())
        return;
    if (m_run.size() > 1 || staysOnPress(event->position()))
        finishRun(m_run.front());
    m_run.clear();
}

void BoardWidget::extendRunTo(Cell cell) {
    // A quick drag skips cells between two mouse events.
    for (Cell at = m_run.back(); at != cell;) {
        at = at + Cell{sign(cell.row - at.row), sign(cell.column - at.column)};
        m_run.push_back(at);
    }
    update();
}

void BoardWidget::finishRun(Cell end) {
    const Cells run = std::exchange(m_run, {});
    update();
    if (run.size() > 1)
        Q_EMIT swept(run);
    else
        Q_EMIT chosen(end);
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    if (!m_cursorShown)
        pointAt({});
}

void BoardWidget::step(Cell screenStep, bool extendRun) {
    const Cell from = m_cursor;
    moveCursor(m_pointed ? from + m_geometry.turned(screenStep) : from);
    if (extendRun && m_mode >= Mode::Sweep) {
        if (m_run.empty())
            m_run = {from};
        extendRunTo(m_cursor);
    } else {
        m_run.clear();
    }
    Q_EMIT cursorMoved(m_cursor);
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool command = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    switch (event->key()) {
    case Qt::Key_Left: step({0, -1}, shift); return;
    case Qt::Key_Right: step({0, 1}, shift); return;
    case Qt::Key_Up: step({-1, 0}, shift); return;
    case Qt::Key_Down: step({1, 0}, shift); return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (command)
            break;
        // The first press only shows the cursor, so that nothing is chosen unseen.
        if (!m_pointed && !m_awaitsNewPlayer)
            moveCursor(m_cursor);
        else if (m_pointed && m_mode != Mode::Idle)
            finishRun(m_cursor);
        return;
    case Qt::Key_Space:
        if (!m_pointed && m_awaitsNewPlayer)
            return;
        moveCursor(m_cursor);
        Q_EMIT pencilled(m_cursor);
        return;
    case Qt::Key_Escape:
        m_run.clear();
        update();
        break;
    default:
        if (!command && (typesLetterOrDigit(*event) || !digitInPlaceOf(*event).isNull())) {
            Q_EMIT typed(*event);
            return;
        }
    }
    event->ignore();
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        moveCursor(m_cursor);
}

void BoardWidget::focusOutEvent(QFocusEvent* /*event*/) {
    renewStaleName();
    if (m_cursorShown)
        pointAt({});
}

} // namespace seabattle
