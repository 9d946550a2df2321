#include "rules/piece_faults.h"

#include "rules/shapes.h"

#include <numeric>

namespace seabattle {

std::vector<PieceFault> pieceFaultsOf(const Rules& rules, Layout shown) {
    using enum PieceFault::Kind;
    const Layout wanted = emptyLayout(rules);
    std::erase_if(shown, [](const Piece& piece) { return !piece.placed(); });
    std::vector<int> unmatched(wanted.size());
    std::iota(unmatched.begin(), unmatched.end(), 0);

    std::vector<PieceFault> faults;
    for (int difference = 0; difference < limits::maxDecks; ++difference) {
        std::erase_if(unmatched, [&](int index) {
            const Piece& piece = wanted[index];
            const auto found = std::ranges::find_if(shown, [&](const Piece& drawn) {
                return drawn.kind == piece.kind &&
                       std::abs(drawn.decks - piece.decks) == difference;
            });
            if (found == shown.end())
                return false;
            if (difference > 0)
                faults.push_back(
                    {found->decks > piece.decks ? TooLong : TooShort, index, found->cells});
            else if (!isShape(found->cells, rules.shapes))
                faults.push_back({Misshapen, index, found->cells});
            shown.erase(found);
            return true;
        });
    }
    for (const Piece& piece : shown)
        faults.push_back({.kind = Extra, .cells = piece.cells});
    for (const int index : unmatched)
        faults.push_back({Missing, index});
    return faults;
}

} // namespace seabattle
