#pragma once

#include "engine/deduction/deduced_board.h"
#include "rules/view.h"
#include "theme/figures.h"
#include "theme/marks.h"

#include "engine/odds/odds.h"
#include "puzzle/puzzle.h"
#include <map>

namespace seabattle {

/// A weapon as it is aimed.
struct Sight {
    Weapon weapon = Weapon::Sonar;
    Cells aim;    ///< As in a move.
    CellSet path; ///< The cells that it may fire at.

    static Sight of(const Evidence& evidence, Weapon weapon, const Cells& aim);
    friend bool operator==(const Sight&, const Sight&) = default;
};

/// Everything drawn on one board, as plain data.
struct BoardPicture {
    /// The ship that a hit was said to be on.
    struct Tag {
        QString brief;
        QString name;

        friend bool operator==(const Tag&, const Tag&) = default;
    };

    struct Heard {
        Echo echo;
        CellSet ring; ///< Where the ship may be. Empty once a hit may have explained it.

        friend bool operator==(const Heard&, const Heard&) = default;
    };

    /// Beside a line of a puzzle.
    struct Count {
        std::optional<int> wanted;
        int drawn = 0;
        bool lit = false;

        friend bool operator==(const Count&, const Count&) = default;
    };

    std::vector<Figure> figures;
    std::map<Mark, CellSet> marks;
    std::map<Cell, int> salvoNumbers;
    std::map<Cell, Tag> tags;
    std::map<Cell, double> odds; ///< A share from 0 to 1, shaded and written under the marks.
    CellSet keepOut;             ///< Shaded while placing.
    CellSet lit;
    std::array<CellSet, 2> slants; ///< Crossed by a line that rises to the right, or falls.
    std::vector<Hull> places;      ///< Where a ship may lie, each in dashes.
    std::optional<Figure> preview; ///< Drawn over everything.
    bool showsFleet = false;       ///< The pieces were in sight before they were hit.
    bool target = false;           ///< The board to act on now.
    std::vector<Heard> echoes;
    std::optional<Sight> sight;
    std::map<Cell, Given> given;
    std::array<std::vector<Count>, 2> counts; ///< By a line's axis.
    Drawing supposed;                         ///< Only for the sake of an argument.

    bool has(Mark mark, Cell cell) const {
        const auto found = marks.find(mark);
        return found != marks.end() && found->second.contains(cell);
    }
    /// Whether the marks already say what is on this cell.
    bool settles(Cell cell) const {
        return has(Mark::Miss, cell) || has(Mark::Hit, cell) || has(Mark::Border, cell) ||
               has(Mark::Quiet, cell);
    }
    friend bool operator==(const BoardPicture&, const BoardPicture&) = default;
};

/// One board of a game as the view's owner may see it. `deduced` is that board's.
BoardPicture pictureOf(const PlayerView& view, int board, const DeducedBoard& deduced,
                       bool markBorder);

/// Shades the cells that are still in doubt, or only marks those that are proved empty.
void addOdds(BoardPicture& picture, const DeducedBoard& deduced, const Odds& odds);
void addProvedEmpty(BoardPicture& picture, const DeducedBoard& deduced, const Odds& odds);

/// Lights the places left to a ship if salvos are worked out, and otherwise where its hits may be.
void lightShip(BoardPicture& picture, const DeducedBoard& deduced, int ship);

/// The turns in which `player` fired; a salvo's number is its place in this list, from 1.
std::vector<Turn> salvosOf(const PlayerView& view, int player);

/// The cells on one board that a turn has fired at or shown.
CellSet cellsOf(const Turn& turn, int board);

} // namespace seabattle
