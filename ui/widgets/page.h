#pragma once

#include "theme/layer.h"

namespace seabattle {

/// A screen drawn on squared paper, whose lines can follow a board's cells.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(QWidget* parent);

    /// Lays the page out again, after the zoom has changed.
    void rearrange();
    bool hasSquaresOf(int cellSize) const { return cellSize == m_cellSize; }

protected:
    /// Sets every text again, after the language has changed.
    virtual void retranslate() = 0;
    void changeEvent(QEvent* event) override;
    /// The blank strip at each side of a page of cards.
    int sideMargin() const;
    void setRuling(QPoint crossing, int cellSize);
    void paintEvent(QPaintEvent* event) override;

private:
    QPoint m_crossing{20, 10};
    int m_cellSize = 40;
    bool m_underBoard = false;
    Layer m_squares; ///< Kept under a board, which is repainted with every move of the pointer.
};

/// The plain margin of a page, right of a pink line.
class Margin : public QWidget {
    Q_OBJECT

public:
    explicit Margin(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace seabattle
