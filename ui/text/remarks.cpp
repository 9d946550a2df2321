#include "text/remarks.h"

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

QString Remarks::greeting(Level level) {
    return std::array{tr("Let’s play! Good luck!"), tr("Ready when you are."),
                      tr("Welcome aboard."), tr("Show me what you can do."),
                      tr("This is my first voyage!")}[static_cast<int>(level)];
}

QString Remarks::of(const std::vector<Turn>& turns, const std::optional<Outcome>& outcome,
                    int player, Level level) {
    if (outcome)
        return outcome->victor() != opponentOf(player) ? tr("Good game! Shall we play again?")
                                                       : tr("Well fought! You won fairly.");
    if (turns.empty())
        return greeting(level);
    const Damage damage = damageIn(turns.back());
    const bool mine = turns.back().player == player;
    QStringList choices;
    if (damage == Damage::Sinking && mine)
        choices = {tr("Got one!"), tr("That was lucky."), tr("Don’t give up!")};
    else if (damage == Damage::Sinking)
        choices = {tr("Glug, glug, glug…"), tr("That was my favourite!"), tr("To the lifeboats!"),
                   tr("You are good at this.")};
    else if (damage == Damage::Hit && !mine)
        choices = {tr("Mind my paint!"), tr("Good shot!"), tr("How did you know?"),
                   tr("My feet are wet!")};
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
