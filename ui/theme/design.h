#pragma once

#include "theme/colours.h"

#include <span>

namespace seabattle {
struct ShipArt;
}

namespace seabattle::theme {

enum class Theme { ExerciseBook, NightChart, Starships, BoardGame, HighContrast };

/// All that makes a theme. Code asks for these, never for which theme it is.
struct Design {
    struct Sounds {
        const char* shot = "shot";
        const char* salvo = "salvo";
        const char* miss = "miss";
    };

    const char* word = ""; ///< In the settings' file.
    Colours colours;
    const ShipArt* ships = nullptr;
    Sounds sounds;
    const char* titleArt = "title-ship";
    const char* crew = ""; ///< Begins the names of the pictures of the five opponents.
    bool dark = false;
    bool stars = false;     ///< On the page's ruling.
    bool water = true;      ///< Otherwise shots are beams, and nothing splashes.
    bool starNames = false; ///< The ships are called as starships are.
    bool pegs = false; ///< Shots are pegs in a plastic board, which has its letters at the side.
    bool ruledPage = true; ///< Otherwise only the boards have lines.
};

/// By Theme.
std::span<const Design> designs();

} // namespace seabattle::theme
