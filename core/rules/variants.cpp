#include "rules/variants.h"

#include "rules/presets.h"
#include "rules/weapons.h"

namespace seabattle {

namespace {

Rules minefield(int side) {
    Rules rules = findPreset("mines")->at(15);
    rules.width = rules.height = side;
    return rules;
}

std::vector<Variant> makeVariants() {
    Rules sunkNamed = findPreset("milton-bradley")->at(10);
    Rules boardGameSalvo = sunkNamed;
    sunkNamed.report = Report::SunkNamed;
    boardGameSalvo.shotRule = ShotRule::Ships;
    return {
        {"corners", {.touching = Touching::Corners}},
        {"bent", {.shapes = Shapes::Bent}},
        {"submarine", {.submarines = 1}},
        {"minefield-16", minefield(16)},
        {"minefield-18", minefield(18)},
        {"mines-touch", {.mines = 2, .minesTouch = true}},
        {"mines-skip", {.mines = 2, .minePenalty = MinePenalty::Skip}},
        {"single-deckers", {.ships = std::vector(10, 1)}},
        {"sunk-named", sunkNamed},
        {"board-game-salvo", boardGameSalvo},
        {"quick-dutchman", findPreset("flying-dutchman")->at(10)},
        {"small", {.width = 6, .height = 6, .ships = {3, 2, 2, 1}}},
    };
}

} // namespace

std::span<const Variant> variants() {
    static const std::vector<Variant> all = makeVariants();
    return all;
}

const Variant* variantOf(const Rules& rules) {
    const auto found = std::ranges::find(
        variants(), hasUsualStock(rules) ? withoutWeapons(rules) : rules, &Variant::rules);
    return found == variants().end() ? nullptr : &*found;
}

} // namespace seabattle
