#include "board/accessible_board.h"

#include "board/cell_words.h"
#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace seabattle {

namespace {

int indexOnScreen(const BoardGeometry& grid, Cell cell) {
    const Cell seen = grid.turned(cell);
    return seen.row * grid.across() + seen.column;
}

/// A square by its row and column on screen, which are the other way round with letters at the
/// side.
class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(BoardWidget* board, Cell seen) : m_board(board), m_seen(seen) {}

    bool isValid() const override {
        return m_board && m_seen.row < m_board->grid().down() &&
               m_seen.column < m_board->grid().across();
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_board->window()->windowHandle(); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(m_board);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid()
                   ? CellWords::of(m_board->picture(), m_board->labels(), cell())
                   : QString();
    }
    QRect rect() const override {
        const QRect box = m_board->grid().rectOf(cell());
        return {m_board->mapToGlobal(box.topLeft()), box.size()};
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_board->hasFocus() && m_board->cursorCell() == cell();
        state.invisible = !m_board->isVisible();
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return m_seen.column; }
    int rowIndex() const override { return m_seen.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (isValid() && m_board->isVisible())
            m_board->visit(cell(), action == pressAction());
    }

private:
    Cell cell() const { return m_board->grid().turned(m_seen); }

    QPointer<BoardWidget> m_board;
    Cell m_seen;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    // With the role of a table, Orca would read a whole row at each step up or down.
    explicit AccessibleBoard(BoardWidget* board)
        : QAccessibleWidget(board, QAccessible::Grouping) {}
    ~AccessibleBoard() override {
        for (const auto& [seen, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override {
        return cellAt(index / columnCount(), index % columnCount());
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr && cell->parent() == this
                   ? cell->rowIndex() * columnCount() + cell->columnIndex()
                   : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const auto cell = board().grid().cellAt(board().mapFromGlobal(QPoint(x, y)));
        return cell ? child(indexOnScreen(board().grid(), *cell)) : nullptr;
    }
    QAccessibleInterface* focusChild() const override {
        return board().hasFocus() ? child(indexOnScreen(board().grid(), board().cursorCell()))
                                  : nullptr;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int rowCount() const override { return board().grid().down(); }
    int columnCount() const override { return board().grid().across(); }
    QString rowDescription(int row) const override { return label(row, board().grid().transposed); }
    QString columnDescription(int column) const override {
        return label(column, !board().grid().transposed);
    }
    QAccessibleInterface* cellAt(int row, int column) const override {
        if (row < 0 || column < 0 || row >= rowCount() || column >= columnCount())
            return nullptr;
        const auto [known, added] = m_cells.try_emplace({row, column});
        if (added)
            known->second = QAccessible::registerAccessibleInterface(
                new AccessibleCell(&board(), known->first));
        return QAccessible::accessibleInterface(known->second);
    }

    // A board has no caption of its own, and nothing on it is ever selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardWidget& board() const { return *static_cast<BoardWidget*>(widget()); }
    QString label(int index, bool letter) const {
        return letter ? board().labels().letter(index) : QString::number(index + 1);
    }

    mutable std::map<Cell, QAccessible::Id> m_cells;
};

QAccessibleInterface* accessibleBoard(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new AccessibleBoard(board) : nullptr;
}

} // namespace

void installAccessibleBoards() {
    QAccessible::installFactory(accessibleBoard);
}

void announceCursor(BoardWidget& board, Cell cell) {
    if (!QAccessible::isActive() || !board.hasFocus())
        return;
    QAccessibleEvent event(&board, QAccessible::Focus);
    event.setChild(indexOnScreen(board.grid(), cell));
    QAccessible::updateAccessibility(&event);
}

void announceName(BoardWidget& board, Cell cell) {
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent event(&board, QAccessible::NameChanged);
    event.setChild(indexOnScreen(board.grid(), cell));
    QAccessible::updateAccessibility(&event);
}

void announceChanges(BoardWidget& board, const BoardPicture& before, std::optional<Cell> except) {
    if (!QAccessible::isActive())
        return;
    // Screen readers keep the names that they have read, and would go on giving the old ones.
    const BoardGeometry& grid = board.grid();
    for (const Cell cell :
         CellSet::wholeBoard({.width = grid.width, .height = grid.height}).cells()) {
        if (cell != except && CellWords::of(before, board.labels(), cell) !=
                                  CellWords::of(board.picture(), board.labels(), cell))
            announceName(board, cell);
    }
}

} // namespace seabattle
