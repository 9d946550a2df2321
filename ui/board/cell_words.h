#pragma once

#include "board/board_picture.h"
#include "record/labels.h"
#include <QCoreApplication>

namespace seabattle {

/// A cell in words, for a screen reader. It goes by the picture, so it tells no more than is drawn.
class CellWords {
    Q_DECLARE_TR_FUNCTIONS(CellWords)

public:
    /// Such as "B7, ship, hit".
    static QString of(const BoardPicture& picture, const Labels& labels, Cell cell);

private:
    static QString of(const Figure& figure);
    static QString of(Mark mark);
    static QString of(Given part);
    static QStringList inPuzzle(const BoardPicture& picture, Cell cell);
};

} // namespace seabattle
