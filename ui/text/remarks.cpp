#include "text/remarks.h"
#include "text/character.h"

namespace seabattle {

namespace {

enum class Damage { None, Hit, Sinking };

Damage damageIn(const Turn& turn) {
    Damage damage = Damage::None;
    for (const Event& event : turn.events) {
        if (boardOf(event) == turn.player)
            continue;
        if (sinksShip(event))
            return Damage::Sinking;
        if (hitsIn(event) > 0)
            damage = Damage::Hit;
    }
    return damage;
}

} // namespace

Mood Remarks::moodOf(const std::vector<Turn>& turns, const std::optional<Outcome>& outcome,
                     int player) {
    if (outcome)
        return outcome->victor() != opponentOf(player) ? Mood::Glad : Mood::Calm;
    if (turns.empty() || damageIn(turns.back()) == Damage::None)
        return Mood::Calm;
    return turns.back().player == player ? Mood::Glad : Mood::Worried;
}

QString Remarks::of(const std::vector<Turn>& turns, const std::optional<Outcome>& outcome,
                    int player, Level level, std::optional<bool> personWon) {
    const Character character = Character::of(level);
    if (outcome && outcome->drawn)
        return {};
    if (outcome)
        return outcome->winner == player ? character.winning : character.losing;
    if (turns.empty() && personWon)
        return *personWon ? character.afterLosing : character.afterWinning;
    if (turns.empty())
        return character.greeting;
    const Damage damage = damageIn(turns.back());
    const bool mine = turns.back().player == player;
    QStringList choices;
    if (damage == Damage::Sinking)
        choices = mine ? character.sinking : character.sunk;
    else if (damage == Damage::Hit && !mine)
        choices = character.hit;
    // It speaks at every other such moment, and each game begins elsewhere in the list.
    const auto earlier = std::count_if(turns.begin(), turns.end() - 1, [&](const Turn& turn) {
        return turn.player == turns.back().player && damageIn(turn) == damage;
    });
    if (earlier % 2 != 0 || earlier / 2 >= choices.size())
        return {};
    const Cell opening = cellsOf(turns.front().events.front()).front();
    return choices[(earlier / 2 + opening.row + opening.column) % choices.size()];
}

} // namespace seabattle
