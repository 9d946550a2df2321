#include "theme/design.h"

#include "theme/ship_art.h"

namespace seabattle::theme {

std::span<const Design> designs() {
    static const std::array all{
        Design{.word = "exercise-book", .colours = exerciseBookColours, .ships = &seaShipArt},
        Design{.word = "night-chart",
               .colours = {.page = {0x10, 0x1b, 0x2b},
                           .card = {0x18, 0x27, 0x3c},
                           .chrome = {0x1d, 0x2c, 0x42},
                           .ruling = {0x2a, 0x40, 0x5c},
                           .margin = {0xa8, 0x56, 0x6a},
                           .ink = {0xa9, 0xcb, 0xff},
                           .text = {0xe6, 0xed, 0xf7},
                           .redPen = {0xff, 0x9a, 0x8f},
                           .greenPen = {0x7f, 0xdc, 0xa0},
                           .pencil = {0xb9, 0xc3, 0xd1},
                           .faintPencil = {0x7d, 0x8a, 0x9c},
                           .highlighter = {0x00, 0x5a, 0x8c},
                           .wash = {0x12, 0x46, 0x70},
                           .heat = {0x9c, 0x4f, 0x00},
                           .wreck = {0x2c, 0x38, 0x48},
                           .hull = {0x5a, 0xaa, 0xff}},
               .ships = &seaShipArt,
               .dark = true},
        Design{.word = "starships",
               .colours = {.page = {0x12, 0x0d, 0x2a},
                           .card = {0x1e, 0x17, 0x40},
                           .chrome = {0x26, 0x1e, 0x4a},
                           .ruling = {0x32, 0x2a, 0x63},
                           .margin = {0xb4, 0x55, 0xc8},
                           .ink = {0x7f, 0xe9, 0xf5},
                           .text = {0xf0, 0xeb, 0xff},
                           .redPen = {0xff, 0x9e, 0xc0},
                           .greenPen = {0xa5, 0xf0, 0x8a},
                           .pencil = {0xc6, 0xbf, 0xe0},
                           .faintPencil = {0x8a, 0x82, 0xad},
                           .highlighter = {0x6a, 0x2f, 0x94},
                           .wash = {0x4a, 0x2a, 0x78},
                           .heat = {0xa0, 0x3f, 0x7a},
                           .wreck = {0x34, 0x2e, 0x52},
                           .hull = {0x7f, 0xe9, 0xf5}},
               .ships = &starshipArt,
               .sounds = {"laser", "laser", "fizzle"},
               .dark = true,
               .stars = true,
               .water = false,
               .starNames = true}};
    return all;
}

} // namespace seabattle::theme
