#include "engine/coach/improvement.h"

#include "engine/coach/rating.h"
#include "engine/odds/effort.h"

namespace seabattle {

namespace {

constexpr int passes = 2;
constexpr int triesPerShip = 40;

/// The empty cells that the long ships' borders would show, and how far their cells lie from an
/// edge, for a search begins in the middle.
int exposureOf(const Rules& rules, const Layout& layout) {
    int exposure = 2 * waterGivenAway(rules, layout).size();
    for (const Piece& piece : layout) {
        for (const Cell cell : piece.decks > 1 ? piece.cells : Cells())
            exposure += std::min({cell.row, cell.column, rules.height - 1 - cell.row,
                                  rules.width - 1 - cell.column});
    }
    return exposure;
}

} // namespace

Layout improved(const Rules& rules, Layout layout, Random& random, const std::stop_token& stop) {
    int least = exposureOf(rules, layout);
    for (int step = 0; step < passes * countOf(layout); ++step) {
        const int ship = step % countOf(layout);
        for (int attempt = 0; attempt < triesPerShip && layout[ship].decks > 1; ++attempt) {
            checkStop(stop);
            Layout lifted = layout;
            lifted[ship].cells.clear();
            const auto moved = placeRest(rules, lifted, Style::Uniform, random, stop);
            if (const int exposure = moved ? exposureOf(rules, moved->layout) : least;
                exposure < least) {
                least = exposure;
                layout = moved->layout;
            }
        }
    }
    return layout;
}

} // namespace seabattle
