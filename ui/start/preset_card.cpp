#include "start/preset_card.h"

#include "board/board_painter.h"
#include "text/names.h"
#include "theme/art.h"
#include "theme/page_art.h"
#include "theme/theme.h"

namespace seabattle {
namespace {

constexpr int pictureWidth = 6;
constexpr int pictureHeight = 4;

/// A corner of a board that shows what is special about these rules.
BoardPicture illustrate(const Rules& rules) {
    using enum PieceKind;
    BoardPicture picture;
    auto& marks = picture.marks;
    if (rules.relocation) {
        picture.figures = {
            {Ship, {{0, 0}, {1, 1}, {2, 1}, {2, 0}}, Look::Faint},
            {Ship, {{0, 4}, {1, 3}, {1, 4}, {2, 5}}, Look::Afloat, ShipClass::Dutchman}};
        marks[Mark::Hit] = CellSet({{3, 2}});
    } else if (rules.firesSalvos()) {
        picture.salvoNumbers = {{{0, 1}, 1}, {{2, 0}, 1}, {{1, 2}, 2}, {{3, 2}, 2}, {{0, 5}, 1}};
        marks[Mark::Picked] = CellSet({{1, 4}, {2, 3}, {3, 5}});
    } else if (rules.mines > 0) {
        picture.figures = {{Ship, {{0, 0}, {0, 1}, {0, 2}}},
                           {Mine, {{2, 1}}},
                           {Mine, {{1, 4}}, Look::Sunk},
                           {Minesweeper, {{3, 3}}}};
        marks[Mark::FlaggedShip] = CellSet({{3, 5}});
    } else if (rules.touching == Touching::Any) {
        picture.figures = {{Ship, {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}},
                           {Ship, {{1, 1}, {2, 1}, {3, 1}}, Look::Afloat, ShipClass::Submarine},
                           {Ship, {{2, 2}, {2, 3}}}};
        marks[Mark::Hit] = CellSet({{0, 3}});
        marks[Mark::Miss] = CellSet({{3, 5}, {1, 4}});
    } else {
        const Cells wreck{{1, 1}, {1, 2}};
        picture.figures = {{Ship, wreck, Look::Sunk}, {Ship, {{1, 5}, {2, 5}, {3, 5}}}};
        marks[Mark::Hit] = CellSet(wreck);
        marks[Mark::Border] = CellSet(wreck).keepOut(Touching::None) - CellSet(wreck);
        marks[Mark::Miss] = CellSet({{3, 2}});
    }
    return picture;
}

} // namespace

PresetCard::PresetCard(const Preset& preset, QWidget* parent)
    : Card(preset.id.c_str(), 2, parent), m_preset(preset) {}

void PresetCard::retranslate() {
    setText(Names::of(m_preset));
    setAccessibleDescription(Names::about(m_preset));
    setToolTip(tr("Win medals by beating Mate, Captain and Admiral with no help."));
}

void PresetCard::showMedals(const Trophies& trophies) {
    for (int i = 0; i < countOf(medalLevels); ++i)
        m_medals[i] = trophies.medals.contains({objectName(), medalLevels[i]});
    update();
}

void PresetCard::draw(QPainter& painter) const {
    const int medal = std::min(theme::zoomed(30), height() / 7);
    for (int i = 0; i < countOf(m_medals); ++i)
        drawMedal(painter, medalLevels[i], m_medals[i],
                  {width() / 2.0 + medal * (i - 1), height() - 7 - medal / 2.0}, medal);
    const int wordsTop = height() - 5 - medal - heightOfWords();
    drawWords(painter, {6, wordsTop}, Qt::AlignHCenter);

    const QRect box(12, 10, width() - 24, wordsTop - 13);
    const int cell =
        std::max(4, std::min(box.width() / pictureWidth, box.height() / pictureHeight));
    const BoardGeometry geometry{pictureWidth, pictureHeight, false, cell,
                                 box.center() - QPoint(pictureWidth, pictureHeight) * cell / 2};
    drawSquares(painter, geometry.grid(), geometry.origin, cell);
    drawBoard(painter, illustrate(m_preset.rules.front()), geometry);
}

} // namespace seabattle
