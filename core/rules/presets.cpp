#include "rules/presets.h"
#include "rules/weapons.h"

namespace seabattle {
namespace {

struct Squadron {
    ShipClass shipClass;
    int decks;
    int ships;
};
using Navy = std::vector<Squadron>;

ShipClass classicClass(int decks) {
    using enum ShipClass;
    constexpr std::array byLength{TorpedoBoat, Destroyer,       Cruiser,
                                  Battleship,  AircraftCarrier, Flagship};
    return byLength[std::min(decks, countOf(byLength)) - 1];
}

/// One ship of the longest kind, two of the next, and so on down to single decks.
Navy pyramid(int longest) {
    Navy navy;
    for (int decks = longest; decks > 0; --decks)
        navy.push_back({classicClass(decks), decks, longest - decks + 1});
    return navy;
}

std::array<Navy, 3> onceTwiceThrice(const Navy& navy) {
    std::array navies{navy, navy, navy};
    for (int i = 0; i < countOf(navies); ++i) {
        for (Squadron& squadron : navies[i])
            squadron.ships *= i + 1;
    }
    return navies;
}

Preset makePreset(const char* id, const Rules& options, const std::array<Navy, 3>& navies) {
    Preset preset{.id = id};
    for (int i = 0; i < countOf(presetSizes); ++i) {
        Rules& rules = preset.rules[i] = options;
        rules.width = rules.height = presetSizes[i];
        rules.ships.clear();
        for (const Squadron& squadron : navies[i]) {
            rules.ships.insert(rules.ships.end(), squadron.ships, squadron.decks);
            preset.classes[i].insert(preset.classes[i].end(), squadron.ships, squadron.shipClass);
        }
    }
    return preset;
}

std::vector<Preset> makePresets() {
    using enum ShipClass;
    const std::array pyramids{pyramid(4), pyramid(5), pyramid(6)};

    Preset mines = makePreset("mines", {.mines = 3, .minesweepers = 1}, pyramids);
    mines.rules[0].mines = 1;
    mines.rules[0].minesweepers = 0;

    const Navy loneShip{{Dutchman, 5, 1}};
    Preset dutchman = makePreset("flying-dutchman", {.shapes = Shapes::Free, .relocation = true},
                                 {loneShip, loneShip, loneShip});
    dutchman.defaultSize = 20;
    dutchman.deckChoices = {5, 6, 7, 8};

    return {
        makePreset("classic", {}, pyramids),
        makePreset("milton-bradley",
                   {.touching = Touching::Any, .extraShot = false, .report = Report::Named},
                   onceTwiceThrice({{Carrier, 5, 1},
                                    {Battleship, 4, 1},
                                    {Cruiser, 3, 1},
                                    {Submarine, 3, 1},
                                    {Destroyer, 2, 1}})),
        makePreset("salvo",
                   {.shotRule = ShotRule::Guns, .extraShot = false, .report = Report::Summary},
                   onceTwiceThrice({{Battleship, 5, 1}, {Cruiser, 3, 1}, {Destroyer, 2, 2}})),
        mines,
        dutchman,
    };
}

} // namespace

const Rules& Preset::at(int size) const {
    return rules.at(std::ranges::find(presetSizes, size) - presetSizes.begin());
}

std::span<const Preset> presets() {
    static const std::vector<Preset> all = makePresets();
    return all;
}

const Preset* findPreset(std::string_view id) {
    const auto found = std::ranges::find(presets(), id, &Preset::id);
    return found == presets().end() ? nullptr : &*found;
}

const Preset* presetOf(const Rules& rules) {
    for (const Preset& preset : presets()) {
        for (Rules offered : preset.rules) {
            if (rules.ships.size() == 1 && contains(preset.deckChoices, rules.ships.front()))
                offered.ships = rules.ships;
            if (offered == rules || withWeapons(offered) == rules)
                return &preset;
        }
    }
    return nullptr;
}

std::vector<ShipClass> shipClasses(const Rules& rules) {
    if (rules.relocation)
        return {ShipClass::Dutchman};
    for (const Preset& preset : presets()) {
        for (int i = 0; i < countOf(presetSizes); ++i) {
            if (preset.rules[i].ships == rules.ships && !preset.rules[i].relocation)
                return preset.classes[i];
        }
    }
    std::vector<ShipClass> classes(rules.ships.size());
    std::ranges::transform(rules.ships, classes.begin(), classicClass);
    return classes;
}

} // namespace seabattle
