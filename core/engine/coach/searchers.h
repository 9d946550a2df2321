#pragma once

#include "engine/arena/arena.h"

#include <stop_token>

namespace seabattle {

/// Whom a fleet is hidden from.
struct Opposition {
    std::optional<Level> level; ///< None for a person.
    std::vector<Fleet> past; ///< The player's earlier fleets that Admiral has seen, oldest first.
};

/// Stands in for the opponent in trials of a fleet. A person may search in any way, so Cadet,
/// Mate, Captain and Admiral take turns for one.
class Searchers {
public:
    Searchers(const Rules& rules, const Opposition& opposition);

    const Rules& rules() const { return m_rules; }
    /// The fleets that these searchers remember.
    const std::vector<Fleet>& past() const { return m_past; }
    /// About how many games one core plays in a second, going by the rules alone.
    int gamesInSecond() const;
    /// Throws Cancelled if asked to stop.
    int shotsToSink(const Layout& layout, int number, Random& random,
                    const std::stop_token& stop) const;

    /// Makes the layout for one game.
    using Layouts = std::function<Layout(Random&)>;
    /// The shots in games `first` to `end` - 1, played on two threads. The same number gives the
    /// same game.
    std::vector<double> play(const Layouts& layouts, int first, int end,
                             const std::stop_token& stop) const;

private:
    Rules m_rules;
    std::vector<Fleet> m_past;
    std::vector<Level> m_levels;
    std::vector<Gunner> m_gunners;
};

} // namespace seabattle
