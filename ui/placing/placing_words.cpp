#include "placing/placing_words.h"

#include "rules/hull.h"
#include "text/names.h"

namespace seabattle {

QString PlacingWords::placeOf(const Cells& cells, const Labels& labels) {
    const Hull hull(cells);
    if (cells.size() < 2 || (hull.width() > 1 && hull.height() > 1))
        return labels.names(inReadingOrder(cells)).join(", ");
    //: %1 and %2 are the cells at the two ends of a ship.
    return tr("from %1 to %2")
        .arg(labels.name(std::ranges::min(cells)), labels.name(std::ranges::max(cells)));
}

QString PlacingWords::follow(const Labels& labels) {
    const Layout& layout = m_editor.draft().layout;
    const auto& carry = m_editor.carry();
    const Layout before = std::exchange(m_layout, layout);
    const Cells shape = carry && carry->over ? carry->shape : Cells();
    if (std::exchange(m_carriedShape, shape) != shape && !shape.empty())
        //: %1 is a ship's name. %2 is its place, such as "from B2 to B5".
        return tr("In your hand: %1, %2.")
            .arg(Names::ofPiece(m_editor.rules(), carry->piece),
                 placeOf(m_editor.landing(), labels));

    std::vector<int> moved;
    for (int piece = 0; piece < countOf(layout); ++piece) {
        if (layout[piece].cells != before[piece].cells)
            moved.push_back(piece);
    }
    if (moved.size() != 1)
        return {};
    const Piece& piece = layout[moved.front()];
    const QString name = Names::ofPiece(m_editor.rules(), moved.front());
    if (!piece.placed())
        //: %1 is a ship's name.
        return tr("Off the board: %1.").arg(name);
    //: %1 is a ship's name. %2 is its place, such as "from B2 to B5".
    return tr("On the board: %1, %2.").arg(name, placeOf(piece.cells, labels));
}

} // namespace seabattle
