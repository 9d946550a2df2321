#pragma once

#include <QColor>

#include <array>

namespace seabattle::theme {

/// What a colour is for. A widget that keeps a colour keeps its role, and so follows the theme.
enum class Role {
    Page,
    Card,
    Chrome,
    Ruling,
    Margin,
    Ink,
    Text,
    RedPen,
    GreenPen,
    Pencil,
    FaintPencil,
    Highlighter,
    Wash,
    Heat,
    Wreck
};

/// Named for the exercise book: ships in blue ballpoint, shots in red pen, marks in pencil.
struct Colours {
    QColor page;
    QColor card; ///< Of buttons and boxes, and of writing on ink.
    QColor chrome;
    QColor ruling;
    QColor margin;
    QColor ink;
    QColor text;
    QColor redPen;
    QColor greenPen;
    QColor pencil;
    QColor faintPencil;
    QColor highlighter;
    QColor wash; ///< Of what is chosen.
    QColor heat;
    QColor wreck;
    QColor hull; ///< Washed thinly over a ship that is afloat.
};

inline constexpr Colours exerciseBookColours{.page = {0xfd, 0xfb, 0xf3},
                                             .card = {0xff, 0xff, 0xff},
                                             .chrome = {0xef, 0xee, 0xe8},
                                             .ruling = {0xc5, 0xda, 0xec},
                                             .margin = {0xe8, 0x8a, 0x9a},
                                             .ink = {0x1f, 0x3c, 0x93},
                                             .text = {0x22, 0x26, 0x33},
                                             .redPen = {0xbf, 0x24, 0x24},
                                             .greenPen = {0x1b, 0x75, 0x3c},
                                             .pencil = {0x56, 0x5a, 0x62},
                                             .faintPencil = {0x86, 0x8a, 0x92},
                                             .highlighter = {0xff, 0xe0, 0x5e},
                                             .wash = {0xff, 0xec, 0x9e},
                                             .heat = {0xf5, 0x9e, 0x2f},
                                             .wreck = {0xde, 0xdc, 0xd5},
                                             .hull = {0x2f, 0x9b, 0xff}};

/// The theme in force, which is for the GUI thread alone.
inline Colours colours = exerciseBookColours;

inline const QColor& page = colours.page;
inline const QColor& card = colours.card;
inline const QColor& ruling = colours.ruling;
inline const QColor& margin = colours.margin;
inline const QColor& ink = colours.ink;
inline const QColor& text = colours.text;
inline const QColor& redPen = colours.redPen;
inline const QColor& greenPen = colours.greenPen;
inline const QColor& pencil = colours.pencil;
inline const QColor& faintPencil = colours.faintPencil;
inline const QColor& highlighter = colours.highlighter;
inline const QColor& wash = colours.wash;
inline const QColor& heat = colours.heat;
inline const QColor& wreck = colours.wreck;

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// The present theme's colour for a role.
QColor colourOf(Role role);

/// While it lives, drawing is in ink on light paper whatever the theme, as print needs.
class OnWhitePage {
public:
    explicit OnWhitePage(bool blackAndWhite = false) {
        colours = exerciseBookColours;
        if (!blackAndWhite)
            return;
        for (QColor* dark :
             {&colours.ink, &colours.text, &colours.redPen, &colours.greenPen, &colours.pencil})
            *dark = Qt::black;
        for (QColor* light :
             {&colours.page, &colours.card, &colours.hull, &colours.wash, &colours.highlighter})
            *light = Qt::white;
        for (QColor* faint : {&colours.ruling, &colours.faintPencil, &colours.wreck, &colours.heat})
            *faint = Qt::lightGray;
    }
    ~OnWhitePage() { colours = m_before; }
    Q_DISABLE_COPY_MOVE(OnWhitePage)

private:
    Colours m_before = colours;
};

} // namespace seabattle::theme
