#include "start/preset_card.h"

#include "board/board_painter.h"
#include "text/names.h"
#include "theme/page_art.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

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
        picture.figures = {{Ship, {{0, 0}, {1, 1}, {2, 1}, {2, 0}}, Look::Faint},
                           {Ship, {{0, 4}, {1, 3}, {1, 4}, {2, 5}}}};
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
                           {Ship, {{1, 1}, {2, 1}, {3, 1}}},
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
    : QAbstractButton(parent), m_preset(preset) {
    setObjectName(preset.id.c_str());
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMaximumHeight(sizeHint().height());
}

void PresetCard::retranslate() {
    setText(Names::of(m_preset));
    setAccessibleDescription(Names::about(m_preset));
}

PresetCard::Lettering PresetCard::lettering() const {
    const bool narrow = width() < 215;
    Lettering letters{theme::font(narrow ? 15 : 18, true), theme::font(narrow ? 12 : 14)};
    letters.nameHeight = QFontMetrics(letters.name).height() + 2;
    letters.fits = shrinkToFit(letters.name, text(), {width() - 16, letters.nameHeight}, 11);
    letters.fits = shrinkToFit(letters.about, accessibleDescription(),
                               {width() - 16, textHeight() - letters.nameHeight}, 10) &&
                   letters.fits;
    return letters;
}

bool PresetCard::fits() const {
    return lettering().fits;
}

void PresetCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor edge = isChecked() || underMouse() ? theme::ink : theme::ruling;
    painter.setPen(QPen(edge, isChecked() ? 3 : 2));
    painter.setBrush(isChecked() ? theme::wash : theme::card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 12, 12);

    const int cell =
        std::min((width() - 28) / pictureWidth, (height() - textHeight() - 26) / pictureHeight);
    const BoardGeometry geometry{
        pictureWidth, pictureHeight, false, cell, {(width() - pictureWidth * cell) / 2, 14}};
    drawSquares(painter, geometry.grid(), geometry.origin, cell);
    drawBoard(painter, illustrate(m_preset.rules.front()), geometry);

    const Lettering letters = lettering();
    const QRect room(8, geometry.grid().bottom() + 6, width() - 16, textHeight());
    constexpr int flags = int{Qt::AlignHCenter} | Qt::TextWordWrap;
    painter.setFont(letters.name);
    painter.setPen(theme::ink);
    painter.drawText(room, flags, text());
    painter.setFont(letters.about);
    painter.setPen(theme::pencil);
    painter.drawText(room.adjusted(0, letters.nameHeight, 0, 0), flags, accessibleDescription());
}

} // namespace seabattle
