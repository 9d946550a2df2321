#pragma once

#include "theme/figures.h"
#include "theme/layer.h"

#include <QWidget>

namespace seabattle {

/// Pieces side by side in rows, as large as they fit: a fleet's roster, or the dock.
class PieceTray : public QWidget {
    Q_OBJECT

public:
    struct Item {
        PieceKind kind = PieceKind::Ship;
        int decks = 1;
        Look look = Look::Afloat; ///< A sunk one is struck through.
        QString name;
        int hits = 0; ///< Known hits, counted off under it.
        Cells shape;  ///< From the top left corner; straight if empty.
        std::optional<ShipClass> shipClass;
        QString tag; ///< If it has one, it is labelled: with its name, or with this where room is
                     ///< short.

        bool found = false; ///< In a puzzle: it is ticked off.

        friend bool operator==(const Item&, const Item&) = default;
    };

    explicit PieceTray(QWidget* parent);

    void setItems(std::vector<Item> items);
    const std::vector<Item>& items() const { return m_items; }
    void setLargestCell(int cellSize);
    /// Before any items are set: each piece lies on its cells, and a ship has its length before it.
    void showLengths() { m_showsLengths = true; }
    /// The item that the keyboard is on, shown while the tray has the focus.
    void setCurrent(std::optional<int> index);
    std::optional<int> current() const { return m_current; }

    /// An item as a screen reader says it.
    QString wordsFor(int index) const;
    QRect rectOf(int index) const { return m_rects[index]; }
    int cellSize() const { return m_cellSize; }
    std::optional<int> itemAt(QPoint point) const;

Q_SIGNALS:
    /// The item under the pointer, or -1.
    void pointed(int index);

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Labelling { Names, Tags, None };

    QString labelOf(const Item& item) const;
    /// The room for the length.
    int indentOf(const Item& item) const;
    void drawLength(QPainter& painter, const Item& item, QPointF corner) const;
    void draw(QPainter& painter) const;
    void describe();
    void arrange();
    bool arrangeAt(int cellSize, const std::vector<QSize>& labels);

    std::vector<Item> m_items;
    std::vector<QRect> m_rects;
    int m_largestCell = 24;
    int m_cellSize = 24;
    Labelling m_labelling = Labelling::None;
    bool m_showsLengths = false;
    std::optional<int> m_current;
    Layer m_drawn;
};

} // namespace seabattle
