#pragma once

#include "rules/rules.h"

#include <array>
#include <span>
#include <string>

namespace seabattle {

enum class ShipClass {
    Flagship,
    AircraftCarrier,
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    TorpedoBoat,
    Dutchman,
};

constexpr std::array<int, 3> presetSizes{10, 15, 20};

struct Preset {
    std::string id;
    int defaultSize = 10;
    std::array<Rules, presetSizes.size()> rules;
    /// The ships' names in each fleet, by ship number.
    std::array<std::vector<ShipClass>, presetSizes.size()> classes;
    /// The lengths that players may choose for a lone ship; empty where the fleet is fixed.
    std::vector<int> deckChoices;

    /// The rules at one of presetSizes.
    const Rules& at(int size) const;
};

std::span<const Preset> presets();
const Preset* findPreset(std::string_view id);
/// The preset that has these rules at one of its sizes, with the usual weapons or none. Null for
/// house rules.
const Preset* presetOf(const Rules& rules);

/// What each ship is called: as in a preset with the same fleet, or else by its length.
std::vector<ShipClass> shipClasses(const Rules& rules);

} // namespace seabattle
