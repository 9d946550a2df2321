#include "engine/coach/debrief.h"

#include "engine/coach/turn_notes.h"
#include "engine/odds/effort.h"

#include <map>

namespace seabattle {

namespace {

using detail::TurnNotes;

constexpr int fewestShotsToJudge = 10;
constexpr double leastCostOfTip = 0.5;
/// The least aim for two stars, and for three.
constexpr std::array starFloors{1.6, 2.6};

bool isPlayedOut(const Rules& rules, const std::vector<Turn>& turns) {
    return std::ranges::any_of(std::array{0, 1}, [&](int board) {
        return Evidence(rules, detail::eventsBefore(turns, countOf(turns), board)).tally.defeated();
    });
}

/// Where `worth` stands among the rivals' and Captain's, which all are sums over the same shots.
double placeAmong(std::vector<double> rivals, double worth) {
    // A weaker level may do better by chance, or where the rules leave nothing to choose.
    for (int level = countOf(rivals) - 2; level >= 0; --level)
        rivals[level] = std::min(rivals[level], rivals[level + 1]);
    const int above = static_cast<int>(std::ranges::upper_bound(rivals, worth) - rivals.begin());
    if (above == 0 || above == countOf(rivals))
        return std::max(above - 1, 0);
    return above - 1 + (worth - rivals[above - 1]) / (rivals[above] - rivals[above - 1]);
}

/// Of the turns before `end`.
std::optional<Tip> costliestHabit(const std::vector<TurnNotes>& notes, int end) {
    std::vector<Tip> losses;
    for (const TurnNotes& turn : notes)
        losses.insert(losses.end(), turn.losses.begin(), turn.losses.end());
    std::erase_if(losses, [end](const Tip& loss) { return loss.turns.front() >= end; });
    std::ranges::stable_sort(losses, std::greater(), &Tip::shots);
    std::map<Tip::Kind, Tip> habits;
    for (const Tip& loss : losses) {
        Tip& habit = habits.try_emplace(loss.kind, Tip{loss.kind, loss.cell}).first->second;
        habit.shots += loss.shots;
        if (!contains(habit.turns, loss.turns.front()))
            habit.turns.push_back(loss.turns.front());
    }
    std::optional<Tip> worst;
    for (const auto& [kind, habit] : habits) {
        if (habit.shots > (worst ? worst->shots : leastCostOfTip))
            worst = habit;
    }
    return worst;
}

} // namespace

Debrief detail::debriefFrom(const Rules& rules, const std::vector<Turn>& turns,
                            const std::vector<TurnNotes>& notes) {
    std::vector<double> rivals(TurnNotes::rivals.size());
    double total = 0;
    int shots = 0;
    int misses = 0;
    for (const TurnNotes& turn : notes) {
        misses += turn.misses;
        for (const auto& worth : turn.appraisal.worth) {
            if (!worth)
                continue;
            total += *worth;
            ++shots;
            std::ranges::transform(rivals, turn.rivalsWorth, rivals.begin(), std::plus());
        }
    }
    const bool playedOut = isPlayedOut(rules, turns);
    // A spare shot in the salvo that ends the game has cost nothing.
    Debrief debrief{.tip = costliestHabit(notes, countOf(turns) - (playedOut ? 1 : 0))};
    if (shots > 0)
        debrief.skill = 100 * total / shots;

    if (shots < std::min(fewestShotsToJudge, rules.decks()) || !playedOut)
        return debrief;
    rivals.push_back(shots);
    debrief.aim = placeAmong(rivals, total);
    // Nobody could have done better than never to miss.
    debrief.stars = 1 + static_cast<int>(std::ranges::count_if(starFloors, [&](double floor) {
                        return misses == 0 || *debrief.aim >= floor;
                    }));
    return debrief;
}

Debrief debriefOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                  const std::stop_token& stop) {
    std::vector<TurnNotes> notes;
    for (int index = 0; index < countOf(turns); ++index) {
        checkStop(stop);
        const int count = countOf(detail::chosenIn(turns[index]));
        if (turns[index].player != player || count == 0)
            continue;
        const Events seen = detail::eventsBefore(turns, index, opponentOf(player));
        notes.emplace_back(detail::Appraiser(rules, seen, count, nullptr, stop), seen, turns[index],
                           index);
    }
    return detail::debriefFrom(rules, turns, notes);
}

} // namespace seabattle
