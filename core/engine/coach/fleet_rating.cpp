#include "engine/coach/fleet_rating.h"

#include "engine/coach/rating.h"
#include "engine/coach/turn_notes.h"

#include <cmath>

namespace seabattle {

namespace {

/// A smaller difference in shots, as a share of them, is not worth a word.
constexpr double notableShare = 0.05;
constexpr int triesToFollow = 20;

/// The shots by which `longer` beats `shorter`, if that is notable and not chance; otherwise zero.
double clearLead(const std::vector<double>& longer, const std::vector<double>& shorter) {
    const Mean high(longer);
    const Mean low(shorter);
    const double lead = high.value - low.value;
    const double noise = 2 * std::hypot(high.standardError, low.standardError);
    return lead > std::max(noise, notableShare * low.value) ? lead : 0;
}

/// In fours, so that each of a person's stand-ins plays as often.
int gamesIn(double seconds, const Searchers& searchers) {
    return 4 * std::clamp(static_cast<int>(seconds * searchers.gamesInSecond() / 4), 2, 16);
}

using PieceTest = std::function<bool(const Piece&)>;

/// Places anew the pieces that `moves`, until none of them is like that or the tries run out.
std::optional<Layout> withMoved(const Rules& rules, Layout layout, const PieceTest& moves,
                                Style style, Random& random) {
    if (std::ranges::none_of(layout, moves))
        return {};
    for (int tried = 0; tried < triesToFollow && std::ranges::any_of(layout, moves); ++tried) {
        Layout lifted = layout;
        for (Piece& piece : lifted) {
            if (moves(piece))
                piece.cells.clear();
        }
        const auto placed = placeRest(rules, lifted, style, random);
        if (!placed || placed->approximate)
            break;
        layout = placed->layout;
    }
    return layout;
}

std::optional<Layout> packedIfLoose(const Rules& rules, const Layout& layout, Random& random) {
    if (rules.touching == Touching::Any || !contains(rules.ships, 1))
        return {};
    const auto waterOf = [&](const Layout& any) { return waterGivenAway(rules, any).size(); };
    Random fixed(0);
    if (4 * waterOf(layout) <= 5 * waterOf(placeFleet(rules, Style::Perelman, fixed).layout))
        return {};
    return placeFleet(rules, Style::Perelman, random).layout;
}

} // namespace

void FleetRating::playUpTo(int games, const Searchers& searchers, const Layout& layout,
                           const std::stop_token& stop) {
    const auto extend = [&](std::vector<double>& shots, const Searchers::Layouts& layouts) {
        if (countOf(shots) < games)
            std::ranges::copy(searchers.play(layouts, countOf(shots), games, stop),
                              std::back_inserter(shots));
    };
    extend(own, [&](Random&) { return layout; });
    extend(usual, [&](Random& random) {
        return placeFleet(searchers.rules(), Style::Uniform, random).layout;
    });
}

int FleetRating::stars() const {
    return 2 + (clearLead(own, usual) > 0 ? 1 : 0) - (clearLead(usual, own) > 0 ? 1 : 0);
}

std::optional<Layout> following(FleetTip tip, const Searchers& searchers, const Layout& layout,
                                Random& random) {
    const Rules& rules = searchers.rules();
    const PieceTest onEdge = [&](const Piece& piece) {
        return piece.decks > 1 && Hull(piece.cells).liesAlongEdge(rules);
    };
    const PieceTest inland = [&](const Piece& piece) { return piece.decks > 1 && !onEdge(piece); };
    const auto edgesLead =
        std::ranges::count_if(layout, onEdge) - std::ranges::count_if(layout, inland);
    const PieceTest seenBefore = [&](const Piece& piece) {
        return piece.decks > 1 && std::ranges::any_of(searchers.past(), [&](const Fleet& fleet) {
                   return std::ranges::any_of(fleet.ships, [&](const Cells& ship) {
                       return std::ranges::is_permutation(ship, piece.cells);
                   });
               });
    };
    const CellSet decks(decksOf(toFleet(layout)));
    const PieceTest touches = [&](const Piece& piece) {
        return contains(layout, piece) && piece.kind == PieceKind::Ship &&
               Hull(piece.cells).hasBeside(decks, Touching::Corners);
    };
    switch (tip) {
    case FleetTip::NewPlaces: return withMoved(rules, layout, seenBefore, Style::Uniform, random);
    case FleetTip::Pack: return packedIfLoose(rules, layout, random);
    case FleetTip::ToEdges:
        return edgesLead < 0 && rules.shapes == Shapes::Straight
                   ? withMoved(rules, layout, inland, Style::Edge, random)
                   : std::nullopt;
    case FleetTip::OffEdges:
        return edgesLead > 0 ? withMoved(rules, layout, onEdge, Style::Uniform, random)
                             : std::nullopt;
    case FleetTip::Apart: return withMoved(rules, layout, touches, Style::Spread, random);
    }
    return {};
}

std::optional<FleetTip> tipFor(const Searchers& searchers, const Layout& layout,
                               const FleetRating& rating, const std::stop_token& stop) {
    using enum FleetTip;
    std::optional<FleetTip> best;
    double most = 0;
    for (const FleetTip tip : {NewPlaces, Pack, ToEdges, OffEdges, Apart}) {
        if (Random random(0); !following(tip, searchers, layout, random))
            continue;
        const auto followed = [&](Random& random) {
            return *following(tip, searchers, layout, random);
        };
        const double gain =
            clearLead(searchers.play(followed, 0, gamesIn(1, searchers), stop), rating.own);
        if (gain > most) {
            most = gain;
            best = tip;
        }
    }
    return best;
}

std::optional<Tip> withPlacement(const std::optional<Tip>& habit, const Rules& rules,
                                 const std::vector<Turn>& turns, int player, const Fleet& fleet,
                                 const Opposition& opposition, const std::stop_token& stop) {
    const Tally lost = Evidence(rules, detail::eventsBefore(turns, countOf(turns), player)).tally;
    // A ship that flees does not stay where it was placed, and trials use no weapons.
    if (!lost.defeated() || rules.relocation || rules.hasWeapons() || checkFleet(rules, fleet))
        return habit;
    // Bent ships are slow to try out, so only a fleet that went down very early is worth it.
    if (rules.shapes != Shapes::Straight && 2 * lost.fired.size() >= rules.area())
        return habit;
    const Searchers searchers(rules, opposition);
    FleetRating rating;
    const auto cost = [&] { return clearLead(rating.usual, rating.own); };
    // A few games clear most fleets.
    rating.playUpTo(4, searchers, toLayout(fleet), stop);
    if (Mean(rating.own).value >= Mean(rating.usual).value)
        return habit;
    rating.playUpTo(gamesIn(0.4, searchers), searchers, toLayout(fleet), stop);
    if (cost() <= (habit ? habit->shots : 0) || lost.fired.size() >= Mean(rating.usual).value)
        return habit;
    return Tip{.kind = Tip::Kind::Placement, .shots = cost()};
}

} // namespace seabattle
