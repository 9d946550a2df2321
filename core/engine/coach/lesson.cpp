#include "engine/coach/lesson.h"

#include "engine/coach/appraisal.h"
#include "engine/deduction/proofs.h"
#include "engine/odds/effort.h"

#include <map>

namespace seabattle {

namespace {

/// A turn or two elsewhere may be part of a good search.
constexpr int fewestTurnsAway = 3;
constexpr double poorWorth = 0.75;

/// Calls `visit` with each turn in which the player fired, what they had seen, and their shots.
template <typename Visit>
void forEachAim(const std::vector<Turn>& turns, int player, const Visit& visit) {
    Events seen;
    for (int turn = 0; turn < countOf(turns); ++turn) {
        Cells chosen;
        Events told;
        for (const Event& event : turns[turn].events) {
            if (boardOf(event) == player)
                continue;
            told.push_back(event);
            if (turns[turn].player == player)
                std::ranges::copy(cellsOf(event), std::back_inserter(chosen));
        }
        if (!chosen.empty())
            visit(turn, seen, chosen);
        seen.insert(seen.end(), told.begin(), told.end());
    }
}

/// A hit on a ship that is surely afloat, if none of the shots went near any such hit.
std::optional<Cell> woundIgnored(const DeducedBoard& deduced, const Cells& chosen) {
    if (deduced.hasUnplacedWrecks())
        return {};
    CellSet wounds = deduced.hits;
    for (const Cells& wreck : deduced.wrecks)
        wounds -= CellSet(wreck);
    return (wounds.keepOut(Touching::None) & CellSet(chosen)).empty() ? wounds.nth(0)
                                                                      : std::nullopt;
}

/// A shot where no ship can be, while a better cell was left.
std::optional<Cell> shotWasted(const DeducedBoard& deduced, const Cells& chosen) {
    const Evidence& evidence = deduced.evidence;
    const auto mayHoldShip = [&](Cell cell) { return hasPlaceThrough(evidence, cell); };
    const auto wasted = std::ranges::find_if_not(chosen, mayHoldShip);
    if (evidence.tally.submarinesAfloat > 0 || wasted == chosen.end() ||
        std::ranges::none_of((evidence.unfired() - CellSet(chosen)).cells(), mayHoldShip))
        return {};
    return *wasted;
}

std::optional<Lesson> worstHabit(const Rules& rules, const std::vector<Turn>& turns, int player,
                                 const std::stop_token& stop) {
    using enum Lesson::Kind;
    std::map<std::pair<Lesson::Kind, Cell>, Lesson> habits;
    const auto note = [&](Lesson::Kind kind, Cell cell, int turn) {
        habits.try_emplace({kind, kind == LeftWounded ? cell : Cell{}}, Lesson{kind, cell})
            .first->second.turns.push_back(turn);
    };
    forEachAim(turns, player, [&](int turn, const Events& seen, const Cells& chosen) {
        checkStop(stop);
        const DeducedBoard deduced(rules, seen);
        if (const auto wound = woundIgnored(deduced, chosen))
            note(LeftWounded, *wound, turn);
        if (const auto cell = shotWasted(deduced, chosen))
            note(tooClose(deduced, PieceKind::Ship, *cell) ? TooClose : NoRoom, *cell, turn);
    });
    std::optional<Lesson> worst;
    for (const auto& [key, habit] : habits) {
        if ((habit.kind != LeftWounded || countOf(habit.turns) >= fewestTurnsAway) &&
            (!worst || habit.turns.size() > worst->turns.size()))
            worst = habit;
    }
    return worst;
}

} // namespace

std::optional<Lesson> lessonOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                               const std::stop_token& stop) {
    // Old hits tell nothing of where a ship that moves is now.
    auto lesson = rules.relocation ? std::nullopt : worstHabit(rules, turns, player, stop);
    if (lesson)
        return lesson;
    double least = poorWorth;
    forEachAim(turns, player, [&](int turn, const Events& seen, const Cells& chosen) {
        checkStop(stop);
        const Appraisal appraisal = appraise(rules, seen, chosen, stop);
        for (int shot = 0; shot < countOf(chosen); ++shot) {
            if (const double worth = appraisal.worth[shot].value_or(1); worth < least) {
                least = worth;
                lesson = Lesson{Lesson::Kind::Cramped, chosen[shot], {turn}};
            }
        }
    });
    return lesson;
}

int starsFor(double skill) {
    // In a classic game, Cadet's skill earns two stars and Mate's three.
    return 1 + (skill >= 70 ? 1 : 0) + (skill >= 88 ? 1 : 0);
}

} // namespace seabattle
