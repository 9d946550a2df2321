#include "battle/salvo_table.h"

#include "board/board_picture.h"
#include "text/names.h"
#include "theme/theme.h"

#include "widgets/controls.h"
#include <QHeaderView>

namespace seabattle {
namespace {

/// A column's head: the ship standing on end, over its decks and the number in its name.
class ShipHeader : public QHeaderView {
public:
    explicit ShipHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    QSize sizeHint() const override { return {0, 68}; }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        constexpr int textHeight = 21;
        painter->fillRect(box, theme::page);
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        if (const int decks = text.toInt(); decks > 0) {
            const int cell = std::min({box.width(), 14, (box.height() - textHeight) / decks});
            Figure ship;
            for (int deck = 0; deck < decks; ++deck)
                ship.cells.push_back({deck, 0});
            drawFigure(
                *painter, ship,
                QPoint(box.center().x() - cell / 2 + 1, box.bottom() - textHeight - decks * cell),
                cell);
        }
        painter->setFont(theme::textFont(13, true));
        painter->setPen(theme::ink);
        QRect used;
        painter->drawText(box.adjusted(0, 0, -2, -3), Qt::AlignHCenter | Qt::AlignBottom, text,
                          &used);
        const QString name =
            model()->headerData(section, Qt::Horizontal, Qt::AccessibleTextRole).toString();
        painter->setFont(theme::textFont(10));
        painter->setPen(theme::pencil);
        painter->drawText(used.right() + 1, box.bottom() - 1, name.section(QChar::Nbsp, 1));
    }
};

} // namespace

SalvoTable::SalvoTable(QWidget* parent) : HighlightTable("salvos", parent) {
    setHorizontalHeader(new ShipHeader(this));
    setModel(&m_model);
    horizontalHeader()->setMinimumSectionSize(8);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(22);
    verticalHeader()->setDefaultSectionSize(22);

    connect(this, &HighlightTable::rowPointed, this, [this](int row) {
        if (row >= 0 && row < m_model.rowCount())
            Q_EMIT lit(m_model.salvo(row).board, CellSet(m_model.salvo(row).cells));
        else
            Q_EMIT lit(0, {});
    });
}

void SalvoTable::showSalvos(const PlayerView& view, int player) {
    m_model.setSalvos(view, player);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, 28);
    horizontalHeader()->viewport()->update(); // The ships may have other names.
}

} // namespace seabattle
