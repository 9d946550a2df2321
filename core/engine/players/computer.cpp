#include "engine/players/computer.h"

#include "engine/odds/dutchman.h"
#include "engine/placement/hiding.h"
#include "engine/players/disclosure.h"
#include "engine/players/gunner.h"

#include <mutex>

namespace seabattle {
namespace {

bool isBeginner(Level level) {
    return level == Level::CabinBoy || level == Level::Cadet;
}

Cell disclosure(const PlayerView& view, Level level, Random& random) {
    const int player = view.pending->player;
    const Waters& own = view.waters[player].value();
    Cells choices = own.disclosable(view.pending->must == Must::DiscloseMine);
    random.shuffle(choices);
    if (level == Level::Admiral)
        return leastTellingOf(choices, own, Evidence(view.rules, view.eventsOn(player)));
    return isBeginner(level) ? choices.front() : easiestToFindOf(choices, own);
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
    return Computer(level, past).aim(rules, seen, count, random);
}

Move decide(const PlayerView& view, Level level, std::uint64_t seed,
            const std::vector<Fleet>& past) {
    return Computer(level, past).decide(view, seed);
}

struct Computer::Study {
    std::vector<Fleet> past;
    std::once_flag done;
    std::optional<Gunner> beforeFirstShot;
};

Computer::Computer(Level level, std::vector<Fleet> past)
    : m_level(level), m_study(std::make_shared<Study>()) {
    m_study->past = std::move(past);
}

Gunner Computer::gunnerAfter(const Rules& rules, const Events& seen) const {
    Study& study = *m_study;
    std::call_once(study.done, [&] { study.beforeFirstShot.emplace(rules, m_level, study.past); });
    Gunner gunner = *study.beforeFirstShot;
    for (const Event& event : seen)
        gunner.observe(event);
    return gunner;
}

Cells Computer::aim(const Rules& rules, const Events& seen, int count, Random& random) const {
    return gunnerAfter(rules, seen).aim(count, random);
}

Move Computer::attack(const Rules& rules, const Events& seen, int count, Random& random) const {
    return gunnerAfter(rules, seen).attack(count, random);
}

Move Computer::decide(const PlayerView& view, std::uint64_t seed) const {
    const Decision decision = view.pending.value();
    const int player = decision.player;
    Random random(seed, view.turns.size());
    if (decision.discloses())
        return {player, MoveKind::Disclose, {disclosure(view, m_level, random)}};
    if (decision.must == Must::Relocate)
        return {player, MoveKind::Relocate, relocation(view, m_level, random)};
    Move move = attack(view.rules, view.eventsOn(opponentOf(player)), decision.count, random);
    move.player = player;
    return move;
}

} // namespace seabattle
