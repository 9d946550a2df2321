#pragma once

#include "theme/layer.h"

namespace seabattle {

/// A screen drawn on squared paper, whose lines can follow a board's cells.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(QWidget* parent);

protected:
    void setRuling(QPoint crossing, int cellSize);
    void paintEvent(QPaintEvent* event) override;

private:
    QPoint m_crossing{20, 10};
    int m_cellSize = 40;
    bool m_underBoard = false;
    Layer m_paper; ///< Kept under a board, which is repainted with every move of the pointer.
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
