#include "engine/players/computer.h"

#include "engine/odds/dutchman.h"
#include "engine/placement/hiding.h"
#include "engine/players/gunner.h"

namespace seabattle {
namespace {

/// Gives away least: a ship that the enemy has found already, or else the easiest to find.
Cell cheapestDisclosure(const Waters& waters, Cells choices) {
    return *std::ranges::max_element(choices, {}, [&](Cell cell) {
        const Piece& piece = *std::ranges::find_if(
            waters.layout(), [&](const Piece& any) { return contains(any.cells, cell); });
        const auto hidden =
            std::ranges::count_if(piece.cells, [&](Cell deck) { return contains(choices, deck); });
        return std::pair(hidden < piece.decks, piece.decks);
    });
}

bool isBeginner(Level level) {
    return level == Level::CabinBoy || level == Level::Cadet;
}

Cells relocation(const PlayerView& view, Level level, Random& random) {
    const Decision& decision = *view.pending;
    if (level == Level::Admiral)
        return slyRelocation(view.rules, view.eventsOn(decision.player), decision.count, random);
    // Drawn even when it stays, so that the time taken tells nothing.
    const Cells place =
        randomRelocation(view.rules, view.waters[decision.player]->fired(), decision.count, random);
    return isBeginner(level) && random.oneIn(2) ? Cells{} : place;
}

} // namespace

Placement placeFleet(const Rules& rules, Level level, Random& random, const std::stop_token& stop) {
    return level == Level::Admiral ? hideFleet(rules, random, stop)
                                   : placeFleet(rules, Style::Uniform, random);
}

Cells aim(const Rules& rules, Level level, const Events& seen, int count, Random& random,
          const std::vector<Fleet>& past) {
    Gunner gunner(rules, level, past);
    for (const Event& event : seen)
        gunner.observe(event);
    return gunner.aim(count, random);
}

Move decide(const PlayerView& view, Level level, std::uint64_t seed,
            const std::vector<Fleet>& past) {
    const Decision decision = view.pending.value();
    const int player = decision.player;

    Random random(seed, view.turns.size());
    if (decision.discloses()) {
        const Waters& own = view.waters[player].value();
        Cells choices = own.disclosable(decision.must == Must::DiscloseMine);
        random.shuffle(choices);
        return {player,
                MoveKind::Disclose,
                {isBeginner(level) ? choices.front() : cheapestDisclosure(own, choices)}};
    }
    if (decision.must == Must::Relocate)
        return {player, MoveKind::Relocate, relocation(view, level, random)};
    return {
        player, MoveKind::Fire,
        aim(view.rules, level, view.eventsOn(opponentOf(player)), decision.count, random, past)};
}

} // namespace seabattle
