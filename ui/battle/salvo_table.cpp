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
        painter->fillRect(box, theme::paper);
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
        painter->setFont(theme::font(13, true));
        painter->setPen(theme::ink);
        QRect used;
        painter->drawText(box.adjusted(0, 0, -2, -3), Qt::AlignHCenter | Qt::AlignBottom, text,
                          &used);
        const QString name =
            model()->headerData(section, Qt::Horizontal, Qt::AccessibleTextRole).toString();
        painter->setFont(theme::font(10));
        painter->setPen(theme::pencil);
        painter->drawText(used.right() + 1, box.bottom() - 1, name.section(QChar::Nbsp, 1));
    }
};

} // namespace

SalvoTable::SalvoTable(QWidget* parent) : LitTable("salvos", parent) {
    setHorizontalHeader(new ShipHeader(this));
    horizontalHeader()->setMinimumSectionSize(8);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(22);
    verticalHeader()->setDefaultSectionSize(22);

    connect(this, &LitTable::rowPointed, this, [this](int row) {
        const bool exists = row >= 0 && row < countOf(m_salvos);
        Q_EMIT lit(m_board, exists ? cellsOf(m_salvos[row], m_board) : CellSet());
    });
}

void SalvoTable::showSalvos(const PlayerView& view, int player) {
    const int ships = countOf(view.rules.ships);
    setColumnCount(ships + 1);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, 28);
    setHorizontalHeaderItem(0, new QTableWidgetItem(tr("#")));
    for (int ship = 0; ship < ships; ++ship) {
        auto* head = new QTableWidgetItem(QString::number(view.rules.ships[ship]));
        head->setToolTip(plainTip(Names::ofPiece(view.rules, ship)));
        head->setData(Qt::AccessibleTextRole, Names::ofPiece(view.rules, ship));
        setHorizontalHeaderItem(ship + 1, head);
    }
    const std::vector<Turn> salvos = salvosOf(view, player);
    if (std::exchange(m_salvos, salvos) == salvos)
        return;
    m_board = opponentOf(player);
    const QSignalBlocker quiet(this);
    setRowCount(0);
    setRowCount(countOf(m_salvos));
    for (int row = 0; row < countOf(m_salvos); ++row)
        showSalvo(row, ships);
    scrollToBottom();
}

void SalvoTable::showSalvo(int row, int ships) {
    const auto& salvo = std::get<Salvo>(m_salvos[row].events.front());
    put(row, 0, QString::number(row + 1), theme::ink, true, Qt::AlignCenter);
    for (int ship = 0; ship < ships; ++ship) {
        const auto hits = std::ranges::count(salvo.hits, ship);
        put(row, ship + 1, hits == 0 ? QString() : QString::number(hits), theme::redPen, true,
            Qt::AlignCenter);
        if (contains(salvo.sunk, ship))
            item(row, ship + 1)->setBackground(QBrush(theme::margin, Qt::BDiagPattern));
    }
}

} // namespace seabattle
