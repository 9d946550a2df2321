#include "board/piece_tray.h"

#include "theme/theme.h"

#include "rules/hull.h"
#include "widgets/controls.h"
#include <QHelpEvent>
#include <QToolTip>

namespace seabattle {
namespace {

constexpr int smallestCell = 4;
constexpr int inset = 3;

Figure figureOf(const PieceTray::Item& item) {
    return item.shape.empty() ? sideView(item.kind, item.decks, item.look, item.shipClass)
                              : Figure{item.kind, item.shape, item.look, item.shipClass};
}

} // namespace

void PieceTray::setItems(std::vector<Item> items) {
    if (items != m_items) {
        m_items = std::move(items);
        if (m_current >= countOf(m_items))
            m_current.reset();
        describe();
        arrange();
    }
}

void PieceTray::setLargestCell(int cellSize) {
    m_largestCell = cellSize;
    arrange();
}

void PieceTray::setCurrent(std::optional<int> index) {
    m_current = index;
    describe();
    update();
}

void PieceTray::describe() {
    QStringList all;
    for (const Item& item : m_items)
        all << (item.look == Look::Sunk ? tr("sunk: %1").arg(item.name) : item.name);
    setAccessibleName(m_current ? all[*m_current] : all.join(", "));
}

void PieceTray::arrange() {
    int cellSize = m_largestCell;
    while (!arrangeAt(cellSize) && cellSize > smallestCell)
        --cellSize;
    m_drawn.discard();
    update();
}

bool PieceTray::arrangeAt(int cellSize) {
    m_rects.clear();
    QPoint next(inset, inset);
    bool fits = true;
    int rowHeight = 0;
    m_cellSize = cellSize;
    for (const Item& item : m_items) {
        const Hull hull(figureOf(item).cells);
        const QSize size = QSize(hull.width(), hull.height()) * cellSize;
        if (next.x() > inset && next.x() + size.width() > width() - inset)
            next = {inset, next.y() + std::exchange(rowHeight, 0) + cellSize / 5};
        rowHeight = std::max(rowHeight, size.height());
        m_rects.emplace_back(next, size);
        fits = fits && rect().contains(m_rects.back().adjusted(0, 0, inset, inset));
        next.rx() += size.width() + cellSize / 2;
    }
    return fits;
}

std::optional<int> PieceTray::itemAt(QPoint point) const {
    for (int i = 0; i < countOf(m_rects); ++i) {
        if (m_rects[i].contains(point))
            return i;
    }
    return {};
}

bool PieceTray::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = itemAt(help->pos());
    QToolTip::showText(help->globalPos(), index ? plainTip(m_items[*index].name) : QString(), this);
    return true;
}

void PieceTray::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PieceTray::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_current && hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::redPen, 2));
        painter.setBrush(theme::withAlpha(theme::highlighter, 120));
        painter.drawRoundedRect(m_rects[*m_current].adjusted(-2, -2, 2, 2), 6, 6);
    }
    m_drawn.paint(painter, *this, Qt::transparent, [this](QPainter& artist) { draw(artist); });
}

void PieceTray::draw(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < countOf(m_items); ++i) {
        const Item& item = m_items[i];
        const QRectF box = m_rects[i];
        const int cell = m_cellSize;
        const bool sunk = item.look == Look::Sunk;

        painter.setOpacity(sunk ? 0.6 : 1);
        drawFigure(painter, figureOf(item), box.topLeft(), cell);
        painter.setOpacity(1);
        painter.setPen(
            QPen(theme::redPen, std::max(1.5, cell / 11.0), Qt::SolidLine, Qt::RoundCap));
        if (sunk)
            painter.drawLine(box.topLeft() + QPointF(0, 0.7 * cell),
                             box.topRight() + QPointF(0, 0.3 * cell));
        // A count, bunched at the stern: it must not look like the decks that were hit.
        for (int hit = 0; hit < item.hits && !sunk; ++hit) {
            const QPointF foot = box.bottomLeft() + QPointF((0.3 + 0.25 * hit) * cell, 0);
            painter.drawLine(foot, foot + QPointF(0.08 * cell, -0.5 * cell));
        }
    }
}

} // namespace seabattle
