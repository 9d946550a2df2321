#include "voyage/judging.h"

#include "engine/arena/arena.h"
#include "engine/coach/debrief.h"
#include "engine/coach/searchers.h"
#include "engine/odds/effort.h"
#include "engine/odds/odds.h"

namespace seabattle {

namespace {

int meanShotsToFind(const PlayerView& view, Level searcher, const std::stop_token& stop) {
    const int searches =
        std::clamp(Searchers(view.rules, {searcher}).gamesInSecond() / 2, 100, 2000);
    const Fleet fleet = toFleet(view.waters[0].value().layout());
    Random random(1);
    int shots = 0;
    for (int search = 0; search < searches; ++search) {
        checkStop(stop);
        shots += fireUntilSunk(view.rules, fleet, Gunner(view.rules, searcher), random);
    }
    return (shots + searches / 2) / searches;
}

/// Of a ship, just before each shot that the person chose, or before the first so many.
std::vector<double> chancesTaken(const Errand& errand, const PlayerView& view, int most,
                                 const std::stop_token& stop) {
    const Events all = view.eventsOn(1);
    std::vector<double> chances;
    for (int index = errand.given; index < countOf(all) && countOf(chances) < most; ++index) {
        if (const Shot* shot = shotOf(all[index]))
            chances.push_back(
                oddsOf(view.rules, {all.begin(), all.begin() + index}, OddsEffort::Quick, stop)
                    .value()
                    .chance[shot->cell]);
    }
    return chances;
}

bool meets(const Goal& goal, const Errand& errand, const PlayerView& view, int lasts,
           const std::stop_token& stop) {
    switch (goal.kind) {
    case Goal::Kind::Finish:
    case Goal::Kind::Hints: break;
    case Goal::Kind::Sink: {
        int sunk = 0;
        for (const Event& event : view.eventsOn(1))
            sunk += sinkingsIn(event);
        return sunk >= goal.number;
    }
    case Goal::Kind::Win: return view.outcome->victor() == 0;
    case Goal::Kind::Moves: return movesOf(0, errand, view) <= goal.number;
    case Goal::Kind::Aim:
        return debriefOf(view.rules, turnsToJudge(errand, view.turns), 0, stop).stars >=
               (goal.level == Level::Mate ? 2 : 3);
    case Goal::Kind::NoWaste:
        return !contains(chancesTaken(errand, view, view.rules.area(), stop), 0.0);
    case Goal::Kind::SureShot:
        return std::ranges::any_of(chancesTaken(errand, view, 1, stop),
                                   [](double chance) { return chance > 1 - 1e-9; });
    case Goal::Kind::Lasts: return lasts >= goal.number;
    }
    return true;
}

} // namespace

bool passes(const Errand& errand, const PlayerView& view) {
    return view.outcome && !view.outcome->resigned && meets(errand.goals[0], errand, view, 0, {});
}

Judgement judge(const Errand& errand, const PlayerView& view, Level opponent,
                const std::stop_token& stop) {
    const bool hiding = errand.goals[1].kind == Goal::Kind::Lasts;
    Judgement judgement{.moves = movesOf(hiding ? 1 : 0, errand, view)};
    if (!passes(errand, view))
        return judgement;
    if (hiding)
        judgement.lasts = meanShotsToFind(view, opponent, stop);
    for (int star = 0; star < countOf(errand.goals); ++star)
        judgement.stars[star] =
            meets(errand.goals[star], errand, view, judgement.lasts.value_or(0), stop);
    return judgement;
}

Stars judgePuzzle(const Goals& goals, int hints) {
    Stars stars;
    for (int star = 0; star < countOf(goals); ++star)
        stars[star] = goals[star].kind != Goal::Kind::Hints || hints <= goals[star].number;
    return stars;
}

int movesOf(int player, const Errand& errand, const PlayerView& view) {
    return static_cast<int>(std::ranges::count_if(view.turns,
                                                  [player](const Turn& turn) {
                                                      return turn.player == player &&
                                                             boardOf(turn.events.front()) != player;
                                                  })) -
           errand.given;
}

std::vector<Turn> turnsToJudge(const std::optional<Errand>& errand, std::vector<Turn> turns) {
    for (int turn = 0; errand && turn < std::min(errand->given, countOf(turns)); ++turn)
        turns[turn].player = 1;
    return turns;
}

} // namespace seabattle
