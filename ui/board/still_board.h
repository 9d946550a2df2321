#pragma once

#include "board/board_painter.h"
#include <QWidget>

namespace seabattle {

/// A board to look at, as large as it fits.
class StillBoard : public QWidget {
    Q_OBJECT

public:
    explicit StillBoard(QWidget* parent);

    void setBoard(const Rules& rules, const Labels& labels, BoardPicture picture);
    /// With the letters at the side.
    void setTransposed(bool transposed) { m_geometry.transposed = transposed; }
    const BoardPicture& picture() const { return m_picture; }

    QSize sizeHint() const override { return {260, 260}; }
    QSize minimumSizeHint() const override { return {140, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardGeometry m_geometry;
    Labels m_labels;
    BoardPicture m_picture;
};

/// A fleet with no shot fired at it.
BoardPicture pictureOf(const Rules& rules, const Layout& layout);

} // namespace seabattle
