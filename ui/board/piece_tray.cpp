#include "board/piece_tray.h"

#include "board/accessible_tray.h"
#include "theme/theme.h"

#include "rules/hull.h"
#include "widgets/controls.h"
#include <QHelpEvent>
#include <QTimer>
#include <QToolTip>

namespace seabattle {
namespace {

constexpr int smallestCell = 4;
constexpr int inset = 3;
constexpr int smallestLabelledCell = 11;
constexpr std::size_t mostLabelled = 24;

QFont labelFont() {
    return theme::textFont(12);
}

QFont lengthFont(int cellSize) {
    return theme::font(std::max(11, cellSize * 3 / 5), true);
}

Figure figureOf(const PieceTray::Item& item) {
    return item.shape.empty() ? sideView(item.kind, item.decks, item.look, item.shipClass)
                              : Figure{item.kind, item.shape, item.look, item.shipClass};
}

} // namespace

PieceTray::PieceTray(QWidget* parent) : QWidget(parent) {
    installAccessibleTrays();
    setMouseTracking(true);
}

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
    if (std::exchange(m_largestCell, cellSize) != cellSize)
        arrange();
}

void PieceTray::setCurrent(std::optional<int> index) {
    m_current = index;
    // After Qt's own word that the tray has the focus, which would otherwise come last.
    QTimer::singleShot(0, this, [this] { announceCurrent(*this); });
    update();
}

QString PieceTray::wordsFor(int index) const {
    const Item& item = m_items[index];
    if (item.found)
        //: %1 is a kind of ship, such as "cruiser".
        return tr("found: %1").arg(item.name);
    if (item.look == Look::Sunk)
        //: %1 names one or more ships. It must suit a player of any gender.
        return tr("sunk: %1").arg(item.name);
    //: %1 is a ship's name. The number is its length.
    return item.kind == PieceKind::Ship && item.shape.empty()
               ? tr("%1 of %n cell(s)", nullptr, item.decks).arg(item.name)
               : item.name;
}

void PieceTray::describe() {
    // One that takes the keyboard is read piece by piece, and has a name of its own.
    if (focusPolicy() != Qt::NoFocus)
        return;
    QStringList all;
    for (int index = 0; index < countOf(m_items); ++index)
        all << wordsFor(index);
    setAccessibleName(all.join(", "));
}

void PieceTray::arrange() {
    const auto fitsDownTo = [this](Labelling labelling, int smallest) {
        m_labelling = labelling;
        const QFontMetrics metrics(labelFont());
        std::vector<QSize> labels;
        labels.reserve(m_items.size());
        for (const Item& item : m_items)
            labels.emplace_back(metrics.horizontalAdvance(labelOf(item)), metrics.ascent());
        for (int cellSize = m_largestCell; cellSize >= smallest; --cellSize) {
            if (arrangeAt(cellSize, labels))
                return true;
        }
        return false;
    };
    const bool tagged =
        !m_items.empty() && !m_items.front().tag.isEmpty() && m_items.size() <= mostLabelled;
    if (!tagged || (!fitsDownTo(Labelling::Names, smallestLabelledCell) &&
                    (m_showsLengths || !fitsDownTo(Labelling::Tags, smallestLabelledCell - 5))))
        fitsDownTo(Labelling::None, smallestCell);
    m_drawn.discard();
    update();
}

QString PieceTray::labelOf(const Item& item) const {
    return std::array{item.name, item.tag, QString()}[static_cast<int>(m_labelling)];
}

int PieceTray::indentOf(const Item& item) const {
    return m_showsLengths && item.kind == PieceKind::Ship
               ? QFontMetrics(lengthFont(m_cellSize))
                         .horizontalAdvance(QString::number(item.decks)) +
                     4
               : 0;
}

bool PieceTray::arrangeAt(int cellSize, const std::vector<QSize>& labels) {
    m_rects.clear();
    QPoint next(inset, inset);
    bool fits = true;
    int rowHeight = 0;
    m_cellSize = cellSize;
    for (const Item& item : m_items) {
        const Hull hull(figureOf(item).cells);
        QSize size = QSize(hull.width(), hull.height()) * cellSize;
        // A name goes under its ship, and a tag beside it.
        const QSize label = labels[m_rects.size()];
        if (m_labelling == Labelling::Names)
            size = {std::max(size.width(), label.width()), size.height() + label.height()};
        else if (m_labelling == Labelling::Tags)
            size = {size.width() + label.width() + 2, std::max(size.height(), label.height())};
        if (next.x() > inset && next.x() + indentOf(item) + size.width() > width() - inset)
            next = {inset, next.y() + std::exchange(rowHeight, 0) + cellSize / 5};
        next.rx() += indentOf(item);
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

void PieceTray::mouseMoveEvent(QMouseEvent* event) {
    Q_EMIT pointed(itemAt(event->pos()).value_or(-1));
    event->ignore();
}

void PieceTray::leaveEvent(QEvent* /*event*/) {
    Q_EMIT pointed(-1);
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

void PieceTray::drawLength(QPainter& painter, const Item& item, QPointF corner) const {
    painter.save();
    painter.translate(corner);
    painter.setFont(lengthFont(m_cellSize));
    painter.setPen(theme::ink);
    if (const int indent = indentOf(item); indent > 0)
        painter.drawText(QRect(-indent, 0, indent, m_cellSize), Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(item.decks));
    painter.scale(m_cellSize, m_cellSize);
    sketchCellsOfPiece(painter, item.decks);
    painter.restore();
}

void PieceTray::draw(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < countOf(m_items); ++i) {
        const Item& item = m_items[i];
        const int cell = m_cellSize;
        const QRectF box(m_rects[i].topLeft(), QSize(item.decks, 1) * cell);
        const bool sunk = item.look == Look::Sunk;
        painter.setFont(labelFont());
        painter.setPen(sunk ? theme::pencil : theme::ink);
        painter.drawText(m_rects[i].adjusted(0, 0, 0, m_labelling == Labelling::Names ? 2 : 0),
                         Qt::TextDontClip | (m_labelling == Labelling::Names
                                                 ? int{Qt::AlignBottom}
                                                 : (Qt::AlignRight | Qt::AlignVCenter).toInt()),
                         labelOf(item));

        painter.setOpacity(item.found ? 0.35 : sunk ? 0.6 : 1);
        drawFigure(painter, figureOf(item), box.topLeft(), cell);
        painter.setOpacity(1);
        if (m_showsLengths)
            drawLength(painter, item, box.topLeft());
        painter.setPen(
            QPen(theme::redPen, std::max(1.5, cell / 11.0), Qt::SolidLine, Qt::RoundCap));
        if (item.found) {
            painter.setPen(
                QPen(theme::greenPen, std::max(2.0, cell / 8.0), Qt::SolidLine, Qt::RoundCap));
            painter.drawPolyline(QPolygonF({QPointF(-0.3, 0) * cell, QPointF(-0.08, 0.28) * cell,
                                            QPointF(0.36, -0.36) * cell})
                                     .translated(box.center()));
        }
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
