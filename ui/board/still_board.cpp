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
    const int cell = std::clamp(std::min((width() - 4) / (m_geometry.across() + edges),
                                         (height() - 4) / (m_geometry.down() + edges)),
                                4, 56);
    m_geometry.cellSize = cell;
    m_geometry.origin = {(width() - (m_geometry.across() + edges - 2) * cell - 4) / 2, cell};
    QPainter painter(this);
    drawSquares(painter, m_geometry.grid(), m_geometry.origin, cell);
    drawLabels(painter, m_labels, m_geometry, {});
    drawBoard(painter, m_picture, m_geometry);
}

BoardPicture pictureOf(const Rules& rules, const Layout& layout) {
    BoardPicture picture;
    for (int index = 0; index < countOf(layout); ++index) {
        if (const Piece& piece = layout[index]; piece.placed())
            picture.figures.push_back(
                {piece.kind, piece.cells, Look::Afloat, classOfPiece(rules, index)});
    }
    return picture;
}

} // namespace seabattle
