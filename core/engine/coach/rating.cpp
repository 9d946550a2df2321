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

Trial trialOf(const Rules& rules, const Layout& layout, Level shooter, int number,
              const std::stop_token& stop) {
    Random random(1, number);
    const int shots = fireUntilSunk(rules, toFleet(layout), Gunner(rules, shooter), random,
                                    [&](double) { checkStop(stop); });
    return {static_cast<double>(shots), static_cast<double>(waterGivenAway(rules, layout).size())};
}

Trial trialOf(const Rules& rules, Style style, Level shooter, int number,
              const std::stop_token& stop) {
    Random random(2, number);
    return trialOf(rules, placeFleet(rules, style, random).layout, shooter, number, stop);
}

Mean meanOf(const std::vector<Trial>& trials, double Trial::* figure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), figure);
    return Mean(values);
}

} // namespace seabattle
