#pragma once

#include "rules/cell.h"

#include <optional>

namespace seabattle {

enum class Shapes { Straight, Bent, Free };
enum class Touching { None, Corners, Any };
enum class ShotRule { Fixed, Ships, Guns };
enum class Report { Outline, Named, SunkNamed, Summary };
enum class MinePenalty { Disclose, Skip };

namespace limits {
constexpr int minSide = 4;
constexpr int maxSide = 26;
constexpr int maxShips = 60;
constexpr int maxDecks = 8;
constexpr int maxShots = 30;
constexpr int maxSmallPieces = 10;
constexpr int maxWeapons = 30; ///< Of each kind.
} // namespace limits

/// A rule set. The defaults are the classic game.
struct Rules {
    int width = 10;
    int height = 10;
    std::vector<int> ships{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}; ///< Decks, by ship number.
    Shapes shapes = Shapes::Straight;
    Touching touching = Touching::None;
    ShotRule shotRule = ShotRule::Fixed;
    int shots = 1; ///< Per turn, under ShotRule::Fixed.
    bool extraShot = true;
    Report report = Report::Outline;
    int mines = 0;
    int minesweepers = 0;
    int submarines = 0;
    bool minesTouch = false;
    MinePenalty minePenalty = MinePenalty::Disclose;
    bool relocation = false;
    bool lastTurn = false; ///< The second player may answer the sinking of their fleet.
    int sonars = 0;        ///< With the next two, each player's stock of weapons.
    int bombs = 0;
    int torpedoes = 0;

    bool onBoard(Cell cell) const {
        return cell.row >= 0 && cell.row < height && cell.column >= 0 && cell.column < width;
    }
    int area() const { return width * height; }
    int decks() const;
    /// The shots that a ship of this length adds to a salvo; none if their number is fixed.
    int gunsOf(int length) const {
        if (shotRule == ShotRule::Fixed)
            return 0;
        return shotRule == ShotRule::Guns ? (length + 1) / 2 : 1;
    }
    bool oneShotATurn() const { return shotRule == ShotRule::Fixed && shots == 1; }
    /// Whether a turn is a salvo: several shots, or one that is answered as a whole.
    bool firesSalvos() const { return !oneShotATurn() || report == Report::Summary; }

    bool hasWeapons() const { return sonars + bombs + torpedoes > 0; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

enum class RulesError {
    BoardSize,
    ShipCount,
    ShipLength,
    ShotCount,
    SmallPieceCount,
    SalvoWithExtraShot,
    SalvoWithSmallPieces,
    SalvoWithRelocation,
    SubmarinesNeedOutline,
    MinesweepersNeedMines,
    RelocationNeedsLoneShip,
    CannotFit,
    TooTight,
    LastTurnWithSurprises,
    WeaponCount,
    SalvoWithWeapons,
    RelocationWithBombs,
};

/// Why these rules cannot be played, if they cannot. Everything else assumes rules that pass.
std::optional<RulesError> checkRules(const Rules& rules);

} // namespace seabattle
