#include "battle/ship_hits_table.h"

#include "theme/salvo_marks.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace seabattle {

namespace {

int lineHeight() {
    return theme::zoomed(32);
}

int lowestCard() {
    return theme::zoomed(64);
}

class ShipCards : public QStyledItemDelegate {
public:
    ShipCards(const ShipHitsModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ShipHitsModel::Row& row = m_model.at(index.row());
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool tall = option.rect.height() >= lowestCard();
        const int gap = tall ? option.rect.height() / 24 + 1 : 2;
        const QRect card = option.rect.adjusted(2, gap, -2, -gap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(chosen ? theme::ink : theme::ruling, chosen ? 2.5 : 1.5));
        painter->setBrush(chosen ? theme::wash : theme::card);
        painter->drawRoundedRect(card, tall ? 12 : 8, tall ? 12 : 8);
        if (tall)
            drawCard(*painter, row, card.adjusted(12, gap, -10, -gap));
        else
            drawLine(*painter, row, card.adjusted(8, 2, -5, -2));
        painter->restore();
    }

private:
    /// Returns the width that it takes.
    static int drawName(QPainter& painter, const ShipHitsModel::Row& row, const QRect& box,
                        int pixels) {
        QFont font = theme::textFont(pixels, !row.isSunk());
        font.setStrikeOut(row.isSunk());
        shrinkToFit(font, row.name, box.size(), 10);
        painter.setFont(font);
        painter.setPen(row.isSunk() ? theme::pencil : theme::ink);
        QRect taken;
        painter.drawText(box, int{Qt::AlignVCenter} | Qt::TextWordWrap,
                         row.name.left(1).toUpper() + row.name.mid(1), &taken);
        return taken.width();
    }

    /// From the right end of `box`. Returns the width that they take.
    static int drawBadges(QPainter& painter, const ShipHitsModel::Row& row, const QRect& box) {
        const int count = countOf(row.salvos);
        const int step =
            std::min({box.height() + 2, theme::zoomed(34), box.width() / std::max(count, 1)});
        for (int hit = 0; hit < count; ++hit)
            drawSalvoBadge(painter, row.salvos[hit],
                           QRectF(box.right() - (count - hit) * step + 3,
                                  box.top() + (box.height() - step + 2) / 2.0, step - 2, step - 2));
        return count * step;
    }

    static void drawShip(QPainter& painter, const ShipHitsModel::Row& row, const QRect& box) {
        const int cell =
            std::min({box.height(), theme::zoomed(44), box.width() / countOf(row.figure.cells)});
        if (cell >= 6)
            drawFigure(painter, row.figure, QPoint(box.left(), box.center().y() - cell / 2), cell);
    }

    static void drawCard(QPainter& painter, const ShipHitsModel::Row& row, const QRect& room) {
        const bool roomy = room.height() >= theme::zoomed(84);
        const QRect name(room.topLeft(), QSize(room.width(), theme::zoomed(24)));
        const QRect middle = room.adjusted(0, name.height(), 0, roomy ? -theme::zoomed(20) : 0);
        drawName(painter, row, name, 17);
        const int badges =
            drawBadges(painter, row, middle.adjusted(middle.width() * 2 / 5, 0, 0, 0));
        drawShip(painter, row, middle.adjusted(0, 0, -badges - 4, 0));
        if (roomy) {
            painter.setFont(theme::textFont(14, row.isSunk()));
            painter.setPen(row.isSunk() ? theme::redPen : theme::pencil);
            painter.drawText(room, Qt::AlignBottom, ShipHitsModel::stateOf(row));
        }
    }

    static void drawLine(QPainter& painter, const ShipHitsModel::Row& row, const QRect& room) {
        const int badges = drawBadges(painter, row, room.adjusted(room.width() / 2, 0, 0, 0));
        const int name = drawName(painter, row, room.adjusted(0, -3, -badges - 2, 3), 14);
        drawShip(painter, row, room.adjusted(name + 8, 3, -badges - 4, -3));
    }

    const ShipHitsModel& m_model;
};

} // namespace

ShipHitsTable::ShipHitsTable(QWidget* parent) : HighlightTable("salvos", parent) {
    setModel(&m_model);
    setItemDelegate(new ShipCards(m_model, this));
    setShowGrid(false);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    connect(&m_model, &ShipHitsModel::modelReset, this, &ShipHitsTable::fitCells);
    connect(this, &HighlightTable::rowPointed, this, [this](int row) {
        Q_EMIT shipPointed(m_board,
                           row >= 0 && row < m_model.rowCount() ? m_model.at(row).ship : -1);
    });
}

void ShipHitsTable::showBoard(int board, const DeducedBoard& deduced) {
    m_board = board;
    m_model.setBoard(deduced.evidence);
}

void ShipHitsTable::resizeEvent(QResizeEvent* event) {
    HighlightTable::resizeEvent(event);
    fitCells();
}

void ShipHitsTable::fitCells() {
    const int share = height() / std::max(1, m_model.rowCount());
    verticalHeader()->setMinimumSectionSize(lineHeight());
    verticalHeader()->setDefaultSectionSize(
        share >= lowestCard() ? std::min(share, theme::zoomed(126))
                              : std::clamp(share, lineHeight(), lineHeight() * 5 / 4));
}

} // namespace seabattle
