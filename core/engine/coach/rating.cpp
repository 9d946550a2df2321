#include "engine/coach/rating.h"

#include "engine/odds/effort.h"

namespace seabattle {

CellSet waterGivenAway(const Rules& rules, const Layout& layout) {
    CellSet decks;
    for (const Piece& piece : layout) {
        if (piece.decks > 1)
            decks |= CellSet(piece.cells);
    }
    // A lone ship's border comes when the game is over.
    return layout.size() < 2 ? CellSet()
                             : (decks.keepOut(rules.touching) & CellSet::wholeBoard(rules)) - decks;
}

Bout boutOf(const Rules& rules, const Layout& layout, Level shooter, int number,
            const std::stop_token& stop) {
    Random random(1, number);
    const int shots = fireUntilSunk(rules, toFleet(layout), Gunner(rules, shooter), random,
                                    [&](double) { checkStop(stop); });
    return {static_cast<double>(shots), static_cast<double>(waterGivenAway(rules, layout).size())};
}

Bout boutOf(const Rules& rules, Style style, Level shooter, int number,
            const std::stop_token& stop) {
    Random random(2, number);
    return boutOf(rules, placeFleet(rules, style, random).layout, shooter, number, stop);
}

Mean meanOf(const std::vector<Bout>& bouts, double Bout::* figure) {
    std::vector<double> values(bouts.size());
    std::ranges::transform(bouts, values.begin(), figure);
    return Mean(values);
}

} // namespace seabattle
