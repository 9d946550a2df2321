#include "text/rules_text.h"

#include "text/names.h"

#include "rules/weapons.h"
#include <map>

namespace seabattle {

namespace {

constexpr auto bullet = "\n   • ";

} // namespace

QString RulesText::fleet(const Rules& rules) {
    std::map<int, int, std::greater<>> counts;
    for (const int decks : rules.ships)
        ++counts[decks];
    //: %1 is the size of a board, such as 10×10.
    QStringList lines{
        tr("Each player hides these on a %1 board:").arg(Names::ofSize(rules.width, rules.height))};
    for (const auto& [decks, count] : counts)
        //: %1 is a number of cells. In a list of what each player hides.
        lines << tr("%n ship(s) of length %1", nullptr, count).arg(decks);
    if (rules.mines > 0)
        lines << tr("%n mine(s)", nullptr, rules.mines);
    if (rules.minesweepers > 0)
        lines << tr("%n minesweeper(s)", nullptr, rules.minesweepers);
    if (rules.submarines > 0)
        lines << tr("%n submarine(s)", nullptr, rules.submarines);
    return lines.join(bullet);
}

QString RulesText::touching(const Rules& rules) {
    return std::array{tr("Ships never touch, not even at a corner."),
                      tr("Ships may touch only at their corners."),
                      tr("Ships may touch.")}[static_cast<int>(rules.touching)];
}

QString RulesText::twoColours() {
    return tr(
        "Draw the ships in one colour and the shots in another, so that no ship can be added later.");
}

QString RulesText::placing(const Rules& rules) {
    QStringList sentences{std::array{
        tr("Ships are straight."), tr("A ship is any shape of cells joined by their sides."),
        tr("A ship is any shape of cells joined by sides or corners.")}[static_cast<int>(
        rules.shapes)]};
    if (rules.ships.size() > 1)
        sentences << touching(rules);
    if (rules.mines > 0 && rules.minesweepers == 0)
        sentences << (rules.minesTouch ? tr("Mines may touch anything.")
                                       : tr("Mines keep clear of ships and of each other."));
    else if (rules.mines > 0)
        sentences << (rules.minesTouch
                          ? tr("Mines and minesweepers may touch anything.")
                          : tr("Mines and minesweepers keep clear of ships and of each other."));
    if (rules.submarines > 0)
        sentences << tr("A submarine may touch anything.");
    return sentences.join(' ');
}

QString RulesText::turn(const Rules& rules) {
    if (rules.shotRule == ShotRule::Ships)
        return tr("In a turn, you fire one shot for each ship that you have left.");
    if (rules.shotRule == ShotRule::Guns)
        return tr(
            "Longer ships fire more: 1 shot for 1 or 2 cells, 2 for 3 or 4, 3 for 5 or 6, and 4 for more. A sunk ship stops firing.");
    if (rules.extraShot)
        return tr("If you hit, you fire again. If you miss, it is the other player’s turn.");
    return tr("You fire %n shot(s) a turn, hit or miss.", nullptr, rules.shots);
}

QString RulesText::report(const Rules& rules) {
    return std::array{
        tr("You are told “miss”, “hit” or “sunk”, and a sunk ship is shown."),
        tr("You are told which ship each hit struck, and when it sinks."),
        tr("You are told “miss” or “hit”, and a ship’s name only when it sinks."),
        tr("You are told which ships a salvo hit and how often, but not by which shots.")}
        [static_cast<int>(rules.report)];
}

QString RulesText::of(Weapon weapon) {
    return std::array{
        tr("A sonar tells how many steps it is to the nearest ship cell that is not hit yet. Diagonal steps count too."),
        tr("A bomb fires at a square of nine cells."),
        tr("A torpedo runs along a row or a column, from the edge, until it hits something.")}
        [static_cast<int>(weapon)];
}

QString RulesText::weapons(const Rules& rules) {
    QStringList stock;
    QStringList uses;
    for (const Weapon weapon : allWeapons) {
        if (const int count = Stock::of(rules)[weapon]; count > 0) {
            stock << Names::ofWeapons(weapon, count);
            uses << of(weapon);
        }
    }
    if (rules.mines > 0 && rules.sonars > 0)
        uses << tr("A sonar does not hear mines.");
    if (rules.bombs > 0 && rules.mines + rules.submarines > 0)
        uses << tr("A bomb fires row by row, and stops at a mine, a minesweeper or a submarine.");
    if (rules.relocation)
        uses << tr("What a sonar has heard holds only until the next hit.");
    //: %1 is a list, such as "5 sonars, 1 bomb".
    return tr("Each player has these weapons: %1. A weapon takes the place of a shot, and always ends your turn.")
               .arg(stock.join(", ")) +
           ' ' + uses.join(' ');
}

QStringList RulesText::paragraphs(const Rules& rules) {
    QStringList text{fleet(rules), placing(rules), turn(rules) + ' ' + report(rules)};
    if (rules.firesSalvos() && rules.report != Report::Summary)
        text.back() += ' ' + tr("All the shots are chosen first, and then answered one by one.");
    if (rules.touching != Touching::Any && rules.ships.size() > 1)
        text << tr(
            "When it is clear where a ship sank, the cells around it that must be empty are shaded.");
    if (rules.mines > 0)
        text
            << (rules.minePenalty == MinePenalty::Disclose
                    ? tr("If you hit a mine (a circle), your turn ends. You must show one cell of your own ships that is not hit yet.")
                    : tr("If you hit a mine (a circle), your turn ends, and you miss the next one too."));
    if (rules.minesweepers > 0)
        text << tr(
            "If you hit a minesweeper (a triangle), your turn ends. You must show one of your own mines.");
    if (rules.submarines > 0)
        text << tr(
            "A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.");
    if (rules.relocation)
        text << tr(
            "Each hit takes one cell off the ship. What is left may then secretly flee, in a new shape, to cells that nobody has fired at.");
    if (rules.hasWeapons())
        text << weapons(rules);
    text << tr("Whoever first sinks the whole enemy fleet wins.");
    if (rules.lastTurn)
        text.back() +=
            ' ' +
            tr("But if that player fired first, the other gets one last turn. If both fleets sink, it is a draw.");
    return text;
}

QStringList RulesText::inBrief(const Rules& rules) {
    QStringList text = paragraphs(rules);
    const QStringList lines = text.front().split(bullet);
    //: %1 is "Each player hides these…". %2 is the list of ships and mines.
    text.front() = tr("%1 %2.").arg(
        lines.front(), lines.mid(1).replaceInStrings(" ", QString(QChar::Nbsp)).join(", "));
    return text;
}

QString RulesText::brief(const Rules& rules) {
    if (const Preset* preset = presetOf(rules))
        return Names::about(*preset);
    if (const Variant* variant = variantOf(rules))
        return Names::about(*variant);
    return touching(rules) + ' ' + turn(rules);
}

} // namespace seabattle
