#include "record/challenge.h"

#include "record/code_letters.h"
#include "rules/presets.h"
#include "rules/shapes.h"
#include "rules/variants.h"
#include "rules/weapons.h"
#include <bit>

namespace seabattle {

namespace {

using detail::Coder;

/// The numbers of rule sets that a code can have; the last two say that the options follow.
/// The one before says that a stock of weapons follows, and then another such number.
constexpr int ruleNumbers = 32;
constexpr int stockFirst = 29;
constexpr int optionsWithLastTurn = 30;
constexpr int optionsAlone = 31;

/// Codes in players' hands hold places in these two lists, so neither may change. Rules that are
/// not listed have their options spelled out in the code.
constexpr std::array numberedPresets{"classic", "milton-bradley", "salvo", "mines",
                                     "flying-dutchman"};
constexpr std::array numberedVariants{"corners",          "bent",           "submarine",
                                      "minefield-16",     "minefield-18",   "mines-touch",
                                      "mines-skip",       "single-deckers", "sunk-named",
                                      "board-game-salvo", "quick-dutchman"};

std::vector<Rules> numberedRules() {
    std::vector<Rules> all;
    for (const char* id : numberedPresets) {
        for (const int size : {10, 15, 20})
            all.push_back(findPreset(id)->at(size));
    }
    for (const std::string_view id : numberedVariants)
        all.push_back(std::ranges::find(variants(), id, &Variant::id)->rules);
    return all;
}

void codeOptions(Coder& coder, Rules& rules) {
    using namespace limits;
    coder.code(rules.width, minSide, maxSide);
    coder.code(rules.height, minSide, maxSide);
    int ships = countOf(rules.ships);
    coder.code(ships, 1, maxShips);
    rules.ships.resize(ships);
    for (int& decks : rules.ships)
        coder.code(decks, 1, maxDecks);
    coder.code(rules.shapes, 0, 2);
    coder.code(rules.touching, 0, 2);
    coder.code(rules.shotRule, 0, 2);
    coder.code(rules.shots, 1, maxShots);
    coder.code(rules.report, 0, 3);
    coder.code(rules.minePenalty, 0, 1);
    for (int* count : {&rules.mines, &rules.minesweepers, &rules.submarines})
        coder.code(*count, 0, maxSmallPieces);
    for (bool* flag : {&rules.extraShot, &rules.minesTouch, &rules.relocation})
        coder.code(*flag, 0, 1);
}

void codeFleet(Coder& coder, const Rules& rules, Fleet& fleet) {
    Layout layout = fleet.ships.empty() ? emptyLayout(rules) : toLayout(fleet);
    for (Piece& piece : layout) {
        const auto shapes = shapesOf(piece.decks, rules.shapes);
        const Hull hull = piece.placed() ? Hull(piece.cells) : shapes.front();
        auto shape = static_cast<int>(std::ranges::find(shapes, hull.at({})) - shapes.begin());
        int corner = hull.origin().row * rules.width + hull.origin().column;
        coder.code(shape, 0, countOf(shapes) - 1);
        coder.code(corner, 0, rules.area() - 1);
        piece.cells = shapes[shape].at({corner / rules.width, corner % rules.width}).cells();
    }
    fleet = toFleet(layout);
}

void codeRules(Coder& coder, Rules& rules) {
    const std::vector<Rules> numbered = numberedRules();
    auto number =
        static_cast<int>(std::ranges::find(numbered, withoutWeapons(rules)) - numbered.begin());
    if (number == countOf(numbered))
        number = rules.lastTurn ? optionsWithLastTurn : optionsAlone;
    Stock stock = Stock::of(rules);
    int first = rules.hasWeapons() ? stockFirst : number;
    coder.code(first, 0, ruleNumbers - 1);
    if (first == stockFirst) {
        for (int& count : stock.counts)
            coder.code(count, 0, limits::maxWeapons);
        coder.code(number, 0, ruleNumbers - 1);
    } else {
        number = first;
    }
    if (number < countOf(numbered))
        rules = numbered[number];
    else
        codeOptions(coder, rules);
    rules.lastTurn = number == optionsWithLastTurn;
    stock.giveTo(rules);
}

void codeChallenge(Coder& coder, Challenge& challenge) {
    codeRules(coder, challenge.rules);
    coder.code(challenge.level, 0, static_cast<int>(Level::Admiral));
    coder.code(challenge.personFirst, 0, 1);
    coder.code(challenge.shots, 0, challenge.rules.area());
    codeFleet(coder, challenge.rules, challenge.fleet);
}

} // namespace

QString Challenge::withCheck(const QString& letters) {
    return detail::withCheck(letters);
}

QString Challenge::code() const {
    Coder coder;
    Challenge copy = *this;
    // A code has room for four levels.
    if (level == Level::CabinBoy)
        copy.level = Level::Cadet;
    // With sonars, there can be more shots than the code has room for.
    copy.shots = std::min(shots, rules.area());
    codeChallenge(coder, copy);
    return detail::codeOf(coder.bits());
}

Challenge Challenge::read(const QString& code) {
    Coder coder(detail::bitsInCode(code));
    if (coder.beginsWith(detail::puzzleCode))
        throw Refusal::badRequest(tr("That is the code of a puzzle. Type it in under Puzzles."));
    Challenge challenge;
    codeChallenge(coder, challenge);
    if (!coder.readWell() || checkRules(challenge.rules) ||
        checkFleet(challenge.rules, challenge.fleet))
        throw Refusal::badRequest(tr("This version of Sea Battle cannot read that code."));
    return challenge;
}

} // namespace seabattle
