#pragma once

#include <QColor>
#include <QFont>

class QApplication;

/// The exercise book: ships in blue ballpoint, shots in red pen, marks in pencil.
namespace seabattle::theme {

constexpr QColor paper{0xfd, 0xfb, 0xf3};
constexpr QColor card{0xff, 0xff, 0xff};
constexpr QColor ruling{0xc5, 0xda, 0xec};
constexpr QColor margin{0xe8, 0x8a, 0x9a};
constexpr QColor ink{0x1f, 0x3c, 0x93};
constexpr QColor redPen{0xc9, 0x2a, 0x2a};
constexpr QColor greenPen{0x1b, 0x75, 0x3c};
constexpr QColor pencil{0x5a, 0x5e, 0x66};
constexpr QColor faintPencil{0x9a, 0x9e, 0xa5};
constexpr QColor highlighter{0xff, 0xe0, 0x5e};
constexpr QColor heat{0xf5, 0x9e, 0x2f};

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// The game's typeface at a size in pixels.
QFont font(int pixels, bool bold = false);

/// Sets the style, palette and font of every widget and dialog.
void apply(QApplication& application);

} // namespace seabattle::theme
