#include "engine/computer.h"

#include "engine/aim.h"
#include "engine/dutchman.h"
#include "engine/prospects.h"

namespace seabattle {
namespace {

/// Gives away least: a ship that the enemy has found already, or else the easiest to find.
Cell cheapestDisclosure(const Waters& waters, Cells choices) {
    return *std::ranges::max_element(choices, {}, [&](Cell cell) {
        const Piece& piece = *std::ranges::find_if(
            waters.layout(), [&](const Piece& any) { return contains(any.cells, cell); });
        const bool found =
            std::ranges::any_of(piece.cells, [&](Cell deck) { return !contains(choices, deck); });
        return std::pair(found, piece.decks);
    });
}

} // namespace

Placement placeFleet(const Rules& rules, Level /*level*/, Random& random) {
    return placeFleet(rules, Style::Uniform, random);
}

bool mayBeConsistent(const Rules& rules, const Events& seen) {
    const Evidence evidence(rules, seen);
    if (evidence.contradictory)
        return false;
    if (rules.relocation)
        return evidence.tally.defeated() || !dutchmanWaters(evidence).empty();
    return !Prospects(evidence).impossible();
}

Cells aim(const Rules& rules, Level level, const Events& seen, int count, Random& random) {
    const Chart chart(rules, seen);
    return level == Level::Cadet ? aimAsCadet(chart, count, random)
                                 : aimAsMate(chart, count, random);
}

Move decide(const PlayerView& view, Level level, std::uint64_t seed) {
    const Decision decision = view.pending.value();
    const int player = decision.player;
    const Waters& own = view.waters[player].value();
    Random random(seed, view.turns.size());
    if (decision.discloses()) {
        Cells choices = own.disclosable(decision.must == Must::DiscloseMine);
        random.shuffle(choices);
        return {player,
                MoveKind::Disclose,
                {level == Level::Cadet ? choices.front() : cheapestDisclosure(own, choices)}};
    }
    if (decision.must == Must::Relocate) {
        // Drawn even when it stays, so that the time taken tells nothing.
        const Cells place = randomRelocation(view.rules, own.fired(), decision.count, random);
        const bool stays = level == Level::Cadet && random.oneIn(2);
        return {player, MoveKind::Relocate, stays ? Cells{} : place};
    }
    return {player, MoveKind::Fire,
            aim(view.rules, level, view.eventsOn(opponentOf(player)), decision.count, random)};
}

} // namespace seabattle
