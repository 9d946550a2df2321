// A seed must give the same games and the same odds with every compiler and processor. This test
// needs no Qt, so that ./run portable can build it for them all.

#include "engine/deduction/evidence.h"
#include "engine/odds/odds.h"
#include "engine/players/computer.h"
#include "rules/game.h"
#include "rules/presets.h"

#include "puzzle/maker.h"
#include <bit>
#include <functional>
#include <iostream>

using namespace seabattle;

namespace {

/// Gives each move of a game between two of this level to `visit`, until it returns false.
void playSeededGame(const Rules& rules, Level level,
                    const std::function<bool(const Game&, const Move&)>& visit) {
    Random random(1);
    Game game(rules, 0);
    for (int player = 0; player < 2; ++player) {
        if (game.place(toFleet(placeFleet(rules, level, random).layout)))
            return;
    }
    while (const auto next = game.pending()) {
        const Move move = decide(game.view(next->player), level, 1);
        if (game.apply(move) || !visit(game, move))
            return;
    }
}

std::uint32_t signatureOfPlay(Level level) {
    std::uint32_t signature = 0;
    for (const Preset& preset : presets()) {
        playSeededGame(preset.at(10), level, [&](const Game& /*game*/, const Move& move) {
            for (const Cell cell : move.cells)
                signature = signature * 1009 + cell.row * limits::maxSide + cell.column;
            return true;
        });
    }
    return signature;
}

std::uint32_t signatureOfWeapons() {
    std::uint32_t signature = 0;
    for (const Level level : {Level::Mate, Level::Captain}) {
        for (const char* preset : {"classic", "flying-dutchman"}) {
            playSeededGame(withWeapons(findPreset(preset)->at(10)), level,
                           [&](const Game&, const Move& move) {
                               for (const Cell cell : move.cells)
                                   signature = signature * 1009 + cell.row * limits::maxSide +
                                               cell.column + static_cast<int>(move.kind);
                               return true;
                           });
        }
    }
    return signature;
}

/// Of every bit of the odds early in a game, which are exact for some presets and estimated for
/// others.
std::uint32_t signatureOfOdds() {
    std::uint64_t signature = 0;
    for (const Preset& preset : presets()) {
        playSeededGame(preset.at(10), Level::Mate, [&](const Game& game, const Move& /*move*/) {
            const Events seen = game.view(0).eventsOn(1);
            if (countOf(seen) < 3 ||
                (game.rules().relocation && Evidence(game.rules(), seen).hits.empty()))
                return true;
            const Odds odds = oddsOf(game.rules(), seen, OddsEffort::Quick).value();
            for (const double chance : odds.chance.values())
                signature = signature * 1009 + std::bit_cast<std::uint64_t>(chance);
            return false;
        });
    }
    return static_cast<std::uint32_t>(signature ^ (signature >> 32U));
}

/// Today's puzzle is one of these, and must be the same for everyone.
std::uint32_t signatureOfPuzzles() {
    std::uint32_t signature = 0;
    for (const int size : puzzleSizes) {
        for (const Difficulty difficulty : allDifficulties) {
            const Puzzle puzzle = makePuzzle(size, difficulty, 1);
            for (const Line line : puzzle.lines())
                signature = signature * 1009 + puzzle.countsOf(line.axis)[line.index].value_or(0);
            for (const auto& [cell, part] : puzzle.given)
                signature = signature * 1009 + cell.row * limits::maxSide + cell.column +
                            static_cast<int>(part);
        }
    }
    return signature;
}

bool matches(const char* name, std::uint32_t found, std::uint32_t expected) {
    std::cout << name << ": " << found;
    if (found != expected)
        std::cout << ", but " << expected << " is expected";
    std::cout << '\n';
    return found == expected;
}

} // namespace

int main() {
    // Any change of play changes these. If it is meant, measure again and update the manual.
    const std::array results{matches("cadet", signatureOfPlay(Level::Cadet), 3023140272U),
                             matches("mate", signatureOfPlay(Level::Mate), 4250335640U),
                             matches("captain", signatureOfPlay(Level::Captain), 565554997U),
                             matches("admiral", signatureOfPlay(Level::Admiral), 2192402350U),
                             matches("weapons", signatureOfWeapons(), 1960033500U),
                             matches("puzzles", signatureOfPuzzles(), 2078688312U),
                             matches("odds", signatureOfOdds(), 2716658430U)};
    return contains(results, false) ? 1 : 0;
}
