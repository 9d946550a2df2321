#include "board/still_board.h"

#include "theme/page_art.h"

namespace seabattle {

StillBoard::StillBoard(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StillBoard::setBoard(const Rules& rules, const Labels& labels, BoardPicture picture) {
    m_geometry.width = rules.width;
    m_geometry.height = rules.height;
    m_labels = labels;
    m_picture = std::move(picture);
    update();
}

void StillBoard::paintEvent(QPaintEvent* /*event*/) {
    const int edges = m_picture.counts[Line::Row].empty() ? 1 : 2;
    const int cell = std::clamp(std::min((width() - 4) / (m_geometry.width + edges),
                                         (height() - 4) / (m_geometry.height + edges)),
                                4, 56);
    m_geometry.cellSize = cell;
    m_geometry.origin = {(width() - (m_geometry.width + edges - 2) * cell - 4) / 2, cell};
    QPainter painter(this);
    drawSquares(painter, m_geometry.grid(), m_geometry.origin, cell);
    drawLabels(painter, m_labels, m_geometry, {});
    drawBoard(painter, m_picture, m_geometry);
}

BoardPicture pictureOf(const Layout& layout) {
    BoardPicture picture;
    for (const Piece& piece : layout) {
        if (piece.placed())
            picture.figures.push_back({piece.kind, piece.cells});
    }
    return picture;
}

} // namespace seabattle
