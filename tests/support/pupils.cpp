#include "support/pupils.h"

#include "engine/arena/arena.h"
#include "engine/deduction/proofs.h"
#include "engine/placement/placement.h"

namespace seabattle::testing {
namespace {

/// The cells among which a habit makes the pupil choose now; none to aim as Captain does.
CellSet temptationsOf(Tip::Kind habit, const DeducedBoard& deduced, Random& random) {
    const Evidence& evidence = deduced.evidence;
    CellSet wounds = deduced.hits;
    for (const Cells& wreck : deduced.wrecks)
        wounds -= CellSet(wreck);
    CellSet roomy;
    for (const Cell cell : evidence.unfired().cells()) {
        if (hasPlaceThrough(evidence, cell))
            roomy.insert(cell);
    }
    const bool searching = wounds.empty();
    switch (habit) {
    case Tip::Kind::LeftWounded:
        return searching || random.oneIn(3) ? CellSet() : roomy - wounds.keepOut(Touching::None);
    case Tip::Kind::WrongSide: return wounds.keepOut(Touching::Corners) & evidence.unfired();
    case Tip::Kind::TooClose: return searching && random.oneIn(5) ? deduced.border : CellSet();
    case Tip::Kind::NoRoom:
        return searching && random.oneIn(2) ? evidence.unfired() - roomy - deduced.border
                                            : CellSet();
    case Tip::Kind::Cramped: return searching ? roomy : CellSet();
    case Tip::Kind::Unheeded:
    case Tip::Kind::Placement: break;
    }
    return {};
}

/// Player 0's turns at a random fleet that does not fire back.
std::vector<Turn> hunt(std::optional<Tip::Kind> habit, const Rules& rules, int seed) {
    Random random(seed);
    Waters waters(1, toFleet(placeFleet(rules, Style::Uniform, random).layout));
    Gunner gunner(rules, Level::Captain);
    Evidence evidence(rules, {});
    std::vector<Turn> turns;
    while (!evidence.tally.defeated()) {
        const Cells tempting =
            habit ? temptationsOf(*habit, DeducedBoard(evidence), random).cells() : Cells();
        const Shot shot = waters.answer(rules, tempting.empty() ? gunner.aim(1, random).front()
                                                                : random.pick(tempting));
        gunner.observe(shot);
        evidence.record(shot);
        turns.push_back({.events = {shot}});
    }
    return turns;
}

} // namespace

Tuition::Tuition(Tip::Kind habit, const Rules& rules, int games) {
    std::vector<double> savings(games);
    std::vector<std::optional<Tip>> tips(games);
    playGames(games, [&](int game) {
        const std::vector<Turn> turns = hunt(habit, rules, game);
        tips[game] = debriefOf(rules, turns, 0).tip;
        savings[game] = countOf(turns) - countOf(hunt({}, rules, game));
    });
    std::erase(tips, std::nullopt);
    for (const auto& tip : tips) {
        named += tip->kind == habit ? 1.0 / countOf(tips) : 0;
        promised += tip->shots / games;
    }
    const Mean mean(savings);
    saved = mean.value;
    error = mean.standardError;
}

} // namespace seabattle::testing
