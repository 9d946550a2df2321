#pragma once

#include "engine/coach/debrief.h"
#include "engine/coach/searchers.h"

namespace seabattle {

// All of these throw Cancelled if asked to stop.

/// How long a layout lasts against some searchers, beside random ones.
struct FleetRating {
    /// Plays until there are so many games of each.
    void playUpTo(int games, const Searchers& searchers, const Layout& layout,
                  const std::stop_token& stop = {});
    /// Three if it lasts clearly longer than a random one, one if it is clearly found sooner.
    int stars() const;

    std::vector<double> own; ///< The shots in each game.
    std::vector<double> usual;
};

enum class FleetTip {
    NewPlaces, ///< Admiral has seen ships just where some of these lie.
    Pack,      ///< The long ships' borders give much water away.
    ToEdges,
    OffEdges,
    Apart,
};

/// A random layout that comes of following a tip. Nothing if the tip asks for what is already so.
std::optional<Layout> following(FleetTip tip, const Searchers& searchers, const Layout& layout,
                                Random& random);

/// The tip that gains the most when it is followed in trials; none unless one clearly gains.
std::optional<FleetTip> tipFor(const Searchers& searchers, const Layout& layout,
                               const FleetRating& rating, const std::stop_token& stop = {});

/// The tip for a player whose own `fleet` is known. If it was sunk early, is clearly easy for their
/// opponent to find, and so cost more than `habit` did, the tip says that. Otherwise it is `habit`.
std::optional<Tip> withPlacement(const std::optional<Tip>& habit, const Rules& rules,
                                 const std::vector<Turn>& turns, int player, const Fleet& fleet,
                                 const Opposition& opposition, const std::stop_token& stop = {});

} // namespace seabattle
